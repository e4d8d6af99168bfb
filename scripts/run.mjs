// Runs a package's command, installing first on a fresh clone.
import { ensureInstalled } from "./lib/install.mjs";
import { runTool } from "./lib/project.mjs";

const [name = "", ...args] = process.argv.slice(2);
ensureInstalled();
process.exitCode = runTool(name, args);
