import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "./server-process";

export interface Site {
  origin: string;
  stop(): Promise<void>;
}

/** Serves the app on a free loopback port, with no accounts yet. */
export async function startSite(command?: string): Promise<Site> {
  const data = mkdtempSync(join(tmpdir(), "tesseract-arena-"));
  const server = await startServer(["--data", data], {}, command);
  return {
    origin: server.origin,
    async stop() {
      await server.stop();
      rmSync(data, { recursive: true });
    },
  };
}

/** Serves the app for as long as `task` takes. */
export async function withSite<T>(task: (address: string) => Promise<T>, command?: string): Promise<T> {
  const site = await startSite(command);
  try {
    return await task(site.origin);
  } finally {
    await site.stop();
  }
}
