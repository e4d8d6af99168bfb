import type { App } from "@/lib/server/serve";
import { runCli } from "./program";

export async function main(app: App): Promise<void> {
  // A reader such as `head` may stop listening early, which is no fault.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit(0);
  });
  process.exitCode = await runCli(process.argv.slice(2), process, app);
}
