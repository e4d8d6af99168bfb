import { spawn } from "node:child_process";
import { once } from "node:events";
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

/** Runs the real command on a free loopback port. It uses only the services that `env` names. */
export async function startServer(
  args: string[],
  env: Record<string, string> = {},
  command = "scripts/cli.mjs",
): Promise<ServerProcess> {
  const child = spawn(process.execPath, [command, "--port", "0", ...args], {
    cwd: ROOT,
    env: { ...process.env, DATABASE_URL: "", REDIS_URL: "", AUTH_SECRET: "", ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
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

/** For `Visitor`s: it needs no build, and tells their addresses apart. */
export function startOnlineServer(
  args: string[],
  env: Record<string, string> = {},
  command?: string,
): Promise<ServerProcess> {
  return startServer(["--no-pages", "--proxies", "1", ...args], env, command);
}
