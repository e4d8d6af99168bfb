import type { PrebuiltDeck } from "@/lib/engine/combat/prebuilt";
import { TUNING, type Tuning } from "@/lib/engine/combat/tuning";
import { loadReleased } from "../../lib/release";

export async function releasedDecks(): Promise<readonly PrebuiltDeck[]> {
  return (await loadReleased<{ PREBUILT_DECKS: PrebuiltDeck[] }>("lib/engine/combat/prebuilt"))
    .PREBUILT_DECKS;
}

/** The released numbers, with today's for the rules that came later. */
export async function releasedTuning(): Promise<Tuning> {
  return { ...TUNING, ...(await loadReleased<{ TUNING: Tuning }>("lib/engine/combat/tuning")).TUNING };
}
