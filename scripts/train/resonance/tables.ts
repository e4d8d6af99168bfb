import { at, range } from "@/lib/engine/core/list";
import { pick, type Rng } from "@/lib/engine/core/rng";
import type { CardId } from "@/lib/engine/resonance/cards";
import type { ResonanceSetup } from "@/lib/engine/resonance/config";
import { DUAL_ABILITY_NUMBERS } from "@/lib/engine/resonance/dual/config";
import { DUAL_BUILDS } from "@/lib/engine/resonance/dual/decks";
import { FACTION_IDS, type Faction } from "@/lib/engine/resonance/factions";
import { PREBUILT_DECKS, TUNED_DECKS, type PrebuiltDeck } from "@/lib/engine/resonance/prebuilt";
import { randomDeck, randomRunDeck } from "../../balance/resonance/random-decks";

type Dealer = (rng: Rng, faction: Faction) => CardId[];

const listed =
  (decks: readonly PrebuiltDeck[]): Dealer =>
  (_, faction) =>
    at(decks, FACTION_IDS.indexOf(faction)).cards;

const CONSTRUCTED: Dealer[] = [
  listed(PREBUILT_DECKS),
  listed(TUNED_DECKS),
  randomDeck,
  (rng, faction) => randomRunDeck(rng, faction, "constructed"),
];
const DUAL: Dealer[] = [listed(DUAL_BUILDS), (rng, faction) => randomRunDeck(rng, faction, "dual")];
const FORMATS = ["constructed", "constructed", "constructed", "constructed", "shared", "dual"] as const;
const SEAT_COUNTS = [2, 2, 2, 2, 2, 2, 2, 2, 3, 4];

/** A table to practise at: any format, any factions, and decks of every kind. */
export function anyTable(rng: Rng, seatCount = pick(rng, SEAT_COUNTS)): ResonanceSetup {
  const format = pick(rng, FORMATS);
  const seats = range(seatCount).map(() => {
    const faction = pick(rng, FACTION_IDS);
    return { faction, cards: pick(rng, format === "dual" ? DUAL : CONSTRUCTED)(rng, faction) };
  });
  return format === "dual" ? { seats, abilities: DUAL_ABILITY_NUMBERS } : { seats, format };
}
