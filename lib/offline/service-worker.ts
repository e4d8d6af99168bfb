import { Serwist, type PrecacheEntry } from "serwist";
import { correctCardPath } from "@/lib/protocol/card-address";
import { packing, unpacked } from "./packing";
import { watchClaims } from "./right-of-way";

/** Both are filled in by `scripts/lib/service-worker.mjs`. */
declare const KEPT_FILES: PrecacheEntry[];
declare const KEPT_PAGE_QUERY: string;

/** How long a silent network gets before a kept page is shown. */
const NETWORK_TIMEOUT_MS = 4000;

const untilNetworkIsFree = watchClaims();

// There is no `skipWaiting`: a new release waits until every tab of the old one has closed, so a game in
// progress can still load its own scripts after the server has dropped them.
const serwist = new Serwist({
  precacheEntries: KEPT_FILES,
  clientsClaim: true,
  precacheOptions: {
    // Half of a browser's connections to one server.
    concurrency: 3,
    fetchOptions: { priority: "low" },
    plugins: [
      packing,
      {
        async requestWillFetch({ request, event }) {
          if (event.type === "install") await untilNetworkIsFree();
          return request;
        },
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
  const timeout = new Promise<null>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, null));
  const response = await Promise.race([fetch(request).catch(() => null), timeout]);
  return response && response.status < 502 ? response : null;
}

async function withoutServer(request: Request, url: URL): Promise<Response> {
  // An answer with no page data makes Next's router load the whole page, which is kept.
  if (request.headers.has("RSC")) return new Response(null, { status: 204 });
  const kept = await serwist.matchPrecache(keptPageKey(url));
  return kept ? unpacked(kept) : fetch(request);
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

/** TypeScript's types for workers can't be loaded beside those for pages. */
declare const self: {
  addEventListener(type: "notificationclick", listener: (event: NotificationClick) => void): void;
  clients: {
    matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
};
type NotificationClick = { notification: Notification; waitUntil(work: Promise<unknown>): void };

// A notification from an online game carries the address of the tab that it calls the player back to.
self.addEventListener("notificationclick", (event) => {
  const { notification } = event;
  notification.close();
  const showTab = async (): Promise<unknown> => {
    const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
    const tab =
      tabs.find(({ url }) => url === notification.data) ?? tabs.find(({ url }) => url.includes("/online"));
    return tab ? tab.focus() : self.clients.openWindow(notification.data);
  };
  event.waitUntil(showTab());
});
