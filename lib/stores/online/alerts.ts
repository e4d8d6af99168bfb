import { playSound, type Sound } from "@/lib/audio/synth";
import { remember, useOnlineMemory } from "./memory";

/** Each notification replaces the last. */
const TAG = "online";

/** Browsers keep them for https and localhost, and iOS for apps on the home screen. */
export function hasNotifications(): boolean {
  return typeof Notification !== "undefined" && isSecureContext;
}

export function isNotifying({ notifies } = useOnlineMemory.getState()): boolean {
  return notifies === true && hasNotifications() && Notification.permission === "granted";
}

/** Resolves to false if the browser won't allow them. */
export async function setNotifying(wanted: boolean): Promise<boolean> {
  const notifies = wanted && (await Notification.requestPermission()) === "granted";
  remember({ notifies });
  return notifies === wanted;
}

/** Reaches a player who may be looking at another tab: by sound, and by a notification if they asked for those. */
export function alertPlayer(news: string, sound: Sound): void {
  playSound(sound, { evenIfHidden: true });
  if (document.hidden && isNotifying()) void showNotification(news);
}

async function showNotification(news: string): Promise<void> {
  const options = { body: "Tesseract Arena", tag: TAG, renotify: true, data: location.href };
  // Android takes them only from a service worker, which a first visit may not have yet.
  const worker = await navigator.serviceWorker?.getRegistration();
  if (worker?.active) {
    await worker.showNotification(news, options);
    closeOnReturn(await worker.getNotifications({ tag: TAG }));
  } else {
    const notification = new Notification(news, options);
    notification.onclick = () => window.focus();
    closeOnReturn([notification]);
  }
}

function closeOnReturn(shown: Notification[]): void {
  const close = (): void => shown.forEach((notification) => notification.close());
  document.addEventListener("visibilitychange", close, { once: true });
}
