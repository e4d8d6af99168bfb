// Builds what the npm package ships. Next cannot build inside node_modules, so an install carries the build.
import { readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ensureBuilt } from "./lib/build.mjs";
import { ensureInstalled } from "./lib/install.mjs";
import { ROOT } from "./lib/project.mjs";

ensureInstalled();
await ensureBuilt();

const { tsImport } = await import("tsx/esm/api");
const blank = await (await tsImport("../lib/server/db/blank.ts", import.meta.url)).ensureBlank(ROOT);
for (const name of readdirSync(dirname(blank)))
  if (name !== basename(blank)) rmSync(join(dirname(blank), name), { recursive: true });

const { build } = await import("esbuild");
/** @type {import("esbuild").BuildOptions} */
const forNode = {
  absWorkingDir: ROOT,
  outdir: "dist",
  outExtension: { ".js": ".mjs" },
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
};
// Splitting keeps the server's packages from loading for a command that does not serve.
await build({ ...forNode, entryPoints: { "tesseract-arena": "lib/cli/installed.ts" }, splitting: true });
await build({ ...forNode, entryPoints: { engine: "lib/index.ts" } });
await build({ ...forNode, entryPoints: { referee: "lib/server/daily/referee.worker.ts" } });

const [{ rollup }, { dts }] = await Promise.all([import("rollup"), import("rollup-plugin-dts")]);
const types = await rollup({
  input: join(ROOT, "lib/index.ts"),
  plugins: [dts({ tsconfig: join(ROOT, "tsconfig.json"), compilerOptions: { incremental: false } })],
});
await types.write({ file: join(ROOT, "dist/engine.d.mts") });
