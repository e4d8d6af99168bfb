import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { onTestFinished, vi } from "vitest";
import { runCli } from "@/lib/cli/program";
import type { DatabaseSettings } from "@/lib/server/db/open";

export async function cli(args: string | string[], stdin: string | Buffer | Readable = "") {
  const text = { out: "", err: "" };
  const into = (name: keyof typeof text) =>
    new Writable({
      write(chunk, _encoding, done) {
        text[name] += chunk;
        done();
      },
    });
  const streams = {
    stdin: stdin instanceof Readable ? stdin : Readable.from([Buffer.from(stdin)]),
    stdout: into("out"),
    stderr: into("err"),
  };
  const app = {
    folder: ".",
    prepare() {
      throw new Error("These tests never get as far as a build.");
    },
  };
  const code = await runCli(typeof args === "string" ? args.split(" ") : args, streams, app);
  return { code, ...text, json: () => JSON.parse(text.out) };
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tesseract-arena-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** `tesseract-arena admin`, on the database given and never on one that the environment names. */
export async function admin({ dataFolder, databaseUrl = "" }: DatabaseSettings, ...args: string[]) {
  vi.stubEnv("DATABASE_URL", databaseUrl);
  return cli(["admin", "--data", dataFolder, ...args]).finally(() => vi.unstubAllEnvs());
}
