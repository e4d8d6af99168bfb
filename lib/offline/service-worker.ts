import { Serwist, type PrecacheEntry } from "serwist";
import { correctCardPath } from "@/lib/protocol/card-address";

/** Both are filled in by `scripts/lib/service-worker.mjs`. */
declare const KEPT_FILES: PrecacheEntry[];
declare const KEPT_PAGE_QUERY: string;

/** How long a silent network gets before a kept page is shown. */
const PATIENCE_MS = 4000;

// There is no `skipWaiting`: a new release waits until every tab of the old one has closed, so a game in
// progress can still load its own scripts after the server has dropped them.
const serwist = new Serwist({
  precacheEntries: KEPT_FILES,
  clientsClaim: true,
  precacheOptions: {
    plugins: [
      {
        // A Web Worker finds its scripts in its address's fragment. A kept response would replace that address
        // with its own, and a copy has none.
        handlerWillRespond: async ({ request, response }) =>
          request.destination === "worker" ? new Response(response.body, response) : response,
      },
    ],
  },
});

function keptPageKey(url: URL): string {
  return `${url.pathname}${KEPT_PAGE_QUERY}`;
}

function isKeptPage(url: URL): boolean {
  return serwist.getPrecacheKeyForUrl(keptPageKey(url)) !== undefined;
}

/** Null if the server can't be reached, or a proxy answers that it is down. */
async function fromServer(request: Request): Promise<Response | null> {
  const patience = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fetch(request).catch(() => null), patience]);
  return response && response.status < 502 ? response : null;
}

async function withoutServer(request: Request, url: URL): Promise<Response> {
  // An answer with no page data makes Next's router load the whole page, which is kept.
  if (request.headers.has("RSC")) return new Response(null, { status: 204 });
  return (await serwist.matchPrecache(keptPageKey(url))) ?? fetch(request);
}

// Pages come from the server when it answers, so a reload always gets the current release.
serwist.registerCapture(
  ({ sameOrigin, url }) => sameOrigin && isKeptPage(url),
  async ({ request, url }) => (await fromServer(request)) ?? withoutServer(request, url),
);
serwist.registerCapture(
  ({ sameOrigin, url }) => sameOrigin && correctCardPath(url.pathname) !== null,
  async ({ url }) => Response.redirect(correctCardPath(url.pathname) ?? url),
);
serwist.addEventListeners();
