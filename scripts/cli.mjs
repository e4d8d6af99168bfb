// The command line in a checkout: installs and builds what it needs, and runs the TypeScript sources.
import { join } from "node:path";
import { ensureBuilt } from "./lib/build.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { ROOT } from "./lib/project.mjs";

ensureInstalled();
// npm runs scripts from the project's folder, but paths are typed relative to the user's.
if (process.env.npm_lifecycle_event === "cli" && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

const { register } = await import("tsx/esm/api");
register({ tsconfig: join(ROOT, "tsconfig.json") });
const { main } = await import("../lib/cli/main");
await main({ folder: ROOT, prepare: ensureBuilt });
