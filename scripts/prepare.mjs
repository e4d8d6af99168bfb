// Builds what the npm package ships. Next cannot build inside node_modules, so an install carries the build.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt } from "./lib/build.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { ROOT } from "./lib/project.mjs";

ensureInstalled();
await ensureBuilt();

rmSync(join(ROOT, "dist"), { recursive: true, force: true });
const { build } = await import("esbuild");
await build({
  absWorkingDir: ROOT,
  entryPoints: { "tesseract-arena": "lib/cli/installed.ts" },
  outdir: "dist",
  outExtension: { ".js": ".mjs" },
  bundle: true,
  // Keeps the server's packages from loading for a command that does not serve.
  splitting: true,
  format: "esm",
  platform: "node",
  packages: "external",
});
