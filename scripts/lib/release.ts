import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import envPaths from "env-paths";
import { build, type Plugin } from "esbuild";
import { ROOT } from "./project.mjs";

/** The release that NPCs and speed are measured against. */
const RELEASE = "db43546";

const loaded = new Map<string, Promise<unknown>>();

/**
 * A module as it was released, with all that it imports: `loadReleased("lib/ai/combat/npcs")`. It comes from
 * git and is bundled in memory, once for each process.
 */
export function loadReleased<Exports>(path: string): Promise<Exports> {
  if (!loaded.has(path)) loaded.set(path, loadBundled(path, [fromGit(RELEASE)]));
  return loaded.get(path) as Promise<Exports>;
}

/** Today's module, bundled the same way. Code run through tsx is slower, so compare speeds with this. */
export function loadCurrent<Exports>(path: string): Promise<Exports> {
  return loadBundled(path, []) as Promise<Exports>;
}

/** A folder with the whole release, installed and built. It is kept in the user's cache, since that takes minutes. */
export function releasedCheckout(): string {
  const folder = join(envPaths("tesseract-arena").cache, RELEASE);
  if (!existsSync(folder)) {
    const draft = `${folder}.new`;
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft, { recursive: true });
    execFileSync("tar", ["-x", "-C", draft], {
      input: execFileSync("git", ["archive", RELEASE], { cwd: ROOT, maxBuffer: Infinity }),
    });
    renameSync(draft, folder);
  }
  execFileSync(process.execPath, ["scripts/build.mjs"], { cwd: folder, stdio: ["ignore", 2, 2] });
  return folder;
}

async function loadBundled(path: string, plugins: Plugin[]): Promise<unknown> {
  const { outputFiles } = await build({
    stdin: { contents: `export * from "@/${path}";`, resolveDir: ROOT },
    absWorkingDir: ROOT,
    tsconfig: "tsconfig.json",
    bundle: true,
    write: false,
    format: "esm",
    platform: "node",
    plugins,
  });
  const code = Buffer.concat(outputFiles.map(({ contents }) => contents));
  return import(`data:text/javascript;base64,${code.toString("base64")}`);
}

function git(...args: string[]): string {
  return execFileSync("git", args, { cwd: ROOT, encoding: "utf8", stdio: "pipe" });
}

function filesAt(commit: string): Set<string> {
  try {
    return new Set(git("ls-tree", "-r", "--name-only", commit, "lib", "data").split("\n"));
  } catch (cause) {
    throw new Error(`The release is commit ${commit}, so this needs a full git clone.`, {
      cause,
    });
  }
}

/** Reads the project's own files from a commit. Packages are today's. */
function fromGit(commit: string): Plugin {
  const files = filesAt(commit);
  return {
    name: "git",
    setup(bundler) {
      bundler.onResolve({ filter: /^(@\/|\.)/ }, ({ path, importer, namespace }) => {
        const isAlias = path.startsWith("@/");
        if (!isAlias && namespace !== "git") return null;
        const base = isAlias ? path.slice(2) : posix.join(posix.dirname(importer), path);
        const file = [base, `${base}.ts`, `${base}/index.ts`].find((name) => files.has(name));
        if (!file) throw new Error(`Commit ${commit} has no ${base}.`);
        return { path: file, namespace: "git" };
      });
      bundler.onLoad({ filter: /./, namespace: "git" }, ({ path }) => ({
        contents: git("show", `${commit}:${path}`),
        loader: path.endsWith(".json") ? "json" : "ts",
        resolveDir: ROOT,
      }));
    },
  };
}
