import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { tempFolder } from "../cli/run";

it("serves on when the readers of its output go away", async () => {
  const args = ["--port", "0", "--no-pages", "--log-level", "debug", "--data", tempFolder()];
  const env = { ...process.env, DATABASE_URL: "", REDIS_URL: "" };
  const child = spawn(process.execPath, ["scripts/cli.mjs", ...args], { env });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [origin] = /http\S+/.exec(String(await once(child.stdout, "data")))!;
  child.stdout.destroy();
  child.stderr.destroy();

  // Each refusal is logged.
  for (let asked = 0; asked < 5; asked++) expect((await fetch(`${origin}/rt/nothing`)).status).toBe(404);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});
