import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder, hashFiles } from "./files.mjs";
import { ROOT } from "./project.mjs";

export const SERVICE_WORKER = "public/sw.js";
/** Pages are kept under an address that nobody visits, so that a visit tries the server first. */
const KEPT_PAGE_QUERY = "?offline";

/** @returns {import("serwist").PrecacheEntry[]} everything that solo play needs */
function listKeptFiles() {
  const buildId = readFileSync(join(ROOT, ".next/BUILD_ID"), "utf8");
  /** @type {{ routes: Record<string, unknown> }} */
  const { routes } = JSON.parse(readFileSync(join(ROOT, ".next/prerender-manifest.json"), "utf8"));
  return [
    ...filesUnder(".next/static").map((path) => ({ url: path.replace(".next", "/_next"), revision: null })),
    ...filesUnder("public")
      .filter((path) => path !== SERVICE_WORKER)
      .map((path) => ({ url: path.replace("public", ""), revision: hashFiles([path]) })),
    ...Object.keys(routes)
      .filter((route) => !route.startsWith("/_"))
      .map((route) => ({
        // Faces are pictures, which should not wait for the server as a page does.
        url: route.startsWith("/faces/") ? route : route + KEPT_PAGE_QUERY,
        revision: buildId,
      })),
  ];
}

/** Writes the service worker for the build that has just finished. */
export async function buildServiceWorker() {
  const { build } = await import("esbuild");
  await build({
    absWorkingDir: ROOT,
    entryPoints: ["lib/offline/service-worker.ts"],
    outfile: SERVICE_WORKER,
    bundle: true,
    minify: true,
    define: { KEPT_FILES: JSON.stringify(listKeptFiles()), KEPT_PAGE_QUERY: JSON.stringify(KEPT_PAGE_QUERY) },
  });
}
