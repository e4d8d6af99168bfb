import { notify, withdrawNotice } from "./notices";

const RETRY_MS = 3000;
const RETRYING =
  "Part of the game could not be loaded, and is being tried again. Check your connection, or reload the page.";

/** Whether a script could not be fetched, as opposed to failing when it ran. */
function isLoadFailure(error: unknown): boolean {
  return error instanceof Error && error.name === "ChunkLoadError";
}

/** Runs `load` again and again while its script cannot be fetched, with a notice for as long as that lasts. */
export async function untilLoaded<T>(load: () => Promise<T>): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      const loaded = await load();
      if (tries > 0) withdrawNotice(RETRYING);
      return loaded;
    } catch (error) {
      if (!isLoadFailure(error)) throw error;
      if (tries === 0) notify({ tone: "warning", text: RETRYING });
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
