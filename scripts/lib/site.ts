import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "./server-process";

/** Serves the app on a free loopback port, with no accounts yet, for as long as `task` takes. */
export async function withSite<T>(task: (address: string) => Promise<T>, command?: string): Promise<T> {
  const data = mkdtempSync(join(tmpdir(), "tesseract-arena-"));
  const server = await startServer(["--data", data], {}, command);
  try {
    return await task(server.origin);
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
}
