const CHANNEL = "tesseract-arena";

/** Announced like the name of an entry, once a save file has been imported. */
export const SAVE_IMPORTED = "save-imported";

type Watcher = (names: readonly string[]) => void;

const watchers = new Set<Watcher>();
let channel: BroadcastChannel | null = null;

function otherTabs(): BroadcastChannel | null {
  if (channel || typeof window === "undefined") return channel;
  try {
    channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = ({ data }: MessageEvent<unknown>) => {
      if (Array.isArray(data)) tellWatchers(data.map(String));
    };
  } catch {
    // A browser that blocks storage may block this too, and then tabs share nothing to keep in step.
  }
  return channel;
}

function tellWatchers(names: readonly string[]): void {
  for (const watcher of watchers) watcher(names);
}

export function announceChanges(names: readonly string[]): void {
  tellWatchers(names);
  otherTabs()?.postMessage(names);
}

/** Calls back when this tab or another changes a database entry whose name has this prefix. */
export function watchDatabase(prefix: string, onChange: () => void): () => void {
  const watcher: Watcher = (names) => {
    if (names.some((name) => name.startsWith(prefix))) onChange();
  };
  otherTabs();
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}
