import type { App } from "@/lib/server/serve";
import { runCli } from "./program";

export async function main(app: App): Promise<void> {
  process.exitCode = await runCli(process.argv.slice(2), process, app);
}
