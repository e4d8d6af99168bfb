// A tab that is loading a game has the network to itself: the offline copy is fetched in the pauses.

const CHANNEL = "tesseract-arena:network";
const QUIET_MS = 1500;

/** In a tab: says so whenever a file arrives, or a link is followed. Returns the way to stop. */
export function claimNetwork(): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  const claim = (): void => channel.postMessage(null);
  const onClick = ({ target }: MouseEvent): void => {
    if (target instanceof Element && target.closest("a")) claim();
  };
  const arrivals = new PerformanceObserver(claim);
  arrivals.observe({ type: "resource" });
  window.addEventListener("click", onClick);
  return () => {
    window.removeEventListener("click", onClick);
    arrivals.disconnect();
    channel.close();
  };
}

/** In the service worker: gives the way to wait until no tab has claimed the network for a moment. */
export function watchClaims(): () => Promise<void> {
  let freeAt = 0;
  new BroadcastChannel(CHANNEL).onmessage = () => (freeAt = Date.now() + QUIET_MS);
  return async () => {
    while (Date.now() < freeAt) await new Promise((resolve) => setTimeout(resolve, freeAt - Date.now()));
  };
}
