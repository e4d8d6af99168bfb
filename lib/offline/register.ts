import { claimNetwork } from "./right-of-way";

/** Lets the page finish its own loading before the whole app is fetched behind it. */
const DELAY_MS = 3000;

/** Has the browser keep the app for play with no network. Plain http on a network has no service workers. */
export function keepOfflineCopy(): (() => void) | undefined {
  if (!("serviceWorker" in navigator)) return;
  if (process.env.NODE_ENV !== "production") {
    // A copy kept from `npm start` on this port would stand in for a page that is slow to compile.
    void navigator.serviceWorker.getRegistration().then((kept) => kept?.unregister());
    return;
  }
  const stopClaiming = claimNetwork();
  // A browser may refuse, as when storage is blocked; the app then simply needs its server.
  const timer = setTimeout(() => navigator.serviceWorker.register("/sw.js").catch(() => null), DELAY_MS);
  return () => {
    clearTimeout(timer);
    stopClaiming();
  };
}
