import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { ROOT } from "./project.mjs";

/** Serves the app on a free loopback port for as long as `use` takes. */
export async function withSite<T>(
  use: (address: string) => Promise<T>,
  command = "scripts/cli.mjs",
): Promise<T> {
  const server = spawn(process.execPath, [command, "--port", "0"], {
    cwd: ROOT,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  try {
    for await (const line of createInterface(server.stdout)) {
      const address = /ready at (\S+)/.exec(line)?.[1];
      if (address) return await use(address);
    }
    throw new Error("The server ended without printing its address.");
  } finally {
    server.kill();
    await ended;
  }
}
