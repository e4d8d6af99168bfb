import { Readable, Writable } from "node:stream";
import { afterEach, expect, it, vi } from "vitest";
import { runCli } from "@/lib/cli/program";
import { cli } from "./run";

/** Runs with a stdout on which every write fails. */
async function intoBrokenOutput(fault: string, args: string, input: Iterable<string> = []) {
  let err = "";
  const streams = {
    stdin: Readable.from(input, { objectMode: false }),
    stdout: new Writable({
      write: (_chunk, _encoding, done) => done(Object.assign(new Error(), { code: fault })),
    }),
    stderr: new Writable({
      write(chunk, _encoding, done) {
        err += chunk;
        done();
      },
    }),
  };
  const code = await runCli(args.split(" "), streams, { folder: ".", prepare: async () => {} });
  return { code, err };
}

function* endless(text: string) {
  for (;;) yield text;
}

afterEach(() => vi.unstubAllEnvs());

it("keeps its exit code when the reader leaves early", async () => {
  expect(await intoBrokenOutput("EPIPE", "validate -", ["AS 2S"])).toEqual({ code: 1, err: "" });
  expect(await intoBrokenOutput("EPIPE", "decks")).toEqual({ code: 0, err: "" });
});

it("stops scoring when the reader leaves", async () => {
  expect(await intoBrokenOutput("EPIPE", "score --faction clubs", endless("KS\n"))).toEqual({
    code: 0,
    err: "",
  });
});

it.each(["decks", "--help"])("says so when the output of `%s` cannot be written", async (args) => {
  expect(await intoBrokenOutput("ENOSPC", args)).toEqual({
    code: 2,
    err: "Cannot write stdout: the disk is full.\n",
  });
});

it("gives up on a line with no end", async () => {
  const { code, err } = await cli("score --faction clubs", Readable.from(endless("KS ".repeat(999))));
  expect([code, err]).toEqual([2, "Line 1 is over 10000 characters long.\n"]);
});

it("counts a line end that two chunks share once", async () => {
  const { out, err } = await cli("score --faction clubs", Readable.from(["KS\r", "\nQS\rJS\r", "\n1X"]));
  expect([out.split("\n").length, err]).toEqual([4, expect.stringMatching(/^Line 4:/)]);
});

it.each([
  ["score --faction clubs", "\x1b[2J"],
  ["validate -", '{"name":"a\u202eb","cards":["AS","\\u001b[2J",\x1b]}'],
  ["validate - --json", '{"name":"a\u202eb","cards":["AS"]}'],
  ["replay \x1b[2J", ""],
  ["\x1b[2J", ""],
])("sends the terminal no control codes from %j", async (args, input) => {
  const { out, err } = await cli(args, input);
  expect(out + err).toMatch(/^[^\p{Cc}\u202e]+\n$/u);
});

it("says how to pass a flag that npm kept for itself", async () => {
  vi.stubEnv("npm_lifecycle_event", "start");
  vi.stubEnv("npm_config_host", "true");
  expect((await cli("0.0.0.0")).err).toMatch(/^npm kept --host for itself.*node scripts\/cli\.mjs\n/);
});
