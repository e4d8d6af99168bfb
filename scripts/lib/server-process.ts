import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT } from "./project.mjs";

export interface ServerProcess {
  origin: string;
  pid: number;
  /** All that it has logged so far. */
  log(): string;
  /** Resolves to its exit code, which is null if the signal killed it. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs the real command, on loopback and without the pages. It uses only the services that `env` names. */
export async function startServerProcess(
  args: string[],
  env: Record<string, string> = {},
): Promise<ServerProcess> {
  const child = spawn(
    process.execPath,
    [join(ROOT, "scripts", "cli.mjs"), "--no-pages", "--port", "0", "--proxies", "1", ...args],
    {
      env: { ...process.env, DATABASE_URL: "", REDIS_URL: "", AUTH_SECRET: "", ...env },
      stdio: ["ignore", "pipe", "pipe"],
    },
  );
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  const ended = once(child, "close");
  const killChild = (): boolean => child.kill("SIGKILL");
  process.once("exit", killChild);
  void ended.then(() => process.off("exit", killChild));

  const stop = async (signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> => {
    child.kill(signal);
    return (await ended)[0];
  };
  for await (const line of createInterface(child.stdout)) {
    const origin = /ready at (\S+)/.exec(line)?.[1];
    if (origin && child.pid) return { origin, pid: child.pid, log: () => log, stop };
  }
  await ended;
  throw new Error(`The server did not start: ${log}`);
}
