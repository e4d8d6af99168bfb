import * as z from "zod/mini";
import clubsFortress from "@/data/prebuilt_decks/clubs_fortress.json" with { type: "json" };
import diamondsBurst from "@/data/prebuilt_decks/diamonds_burst.json" with { type: "json" };
import heartsControl from "@/data/prebuilt_decks/hearts_control.json" with { type: "json" };
import spadesTempo from "@/data/prebuilt_decks/spades_tempo.json" with { type: "json" };
import tunedDecks from "@/data/resonance/tuned-decks.json" with { type: "json" };
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { cardIdSchema } from "./cards";
import type { ResonanceDeck } from "./deck";
import { factionSchema } from "./factions";

export interface PrebuiltDeck extends ResonanceDeck {
  id: string;
  /** How it wants to be played, in a sentence. */
  strategy: string;
}

const prebuiltDecksSchema: z.ZodMiniType<PrebuiltDeck[]> = z.array(
  z.object({
    id: z.string(),
    name: z.string(),
    faction: factionSchema,
    strategy: z.string(),
    cards: z.array(cardIdSchema),
  }),
);

export function readDecks(data: unknown): PrebuiltDeck[] {
  return unwrap(parse(prebuiltDecksSchema, data));
}

/** One for each faction, in the order of `FACTION_IDS`. */
export const PREBUILT_DECKS: readonly PrebuiltDeck[] = readDecks([
  spadesTempo,
  heartsControl,
  diamondsBurst,
  clubsFortress,
]);

/** The strongest Constructed decks that the search has found, in the same order. */
export const TUNED_DECKS: readonly PrebuiltDeck[] = readDecks(tunedDecks);
