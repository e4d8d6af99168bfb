import { autoFill } from "@/lib/decks/combat/auto-fill";
import type { CardId } from "@/lib/engine/combat/cards";
import type { ShipId } from "@/lib/engine/combat/ships";
import { copiesOwned, type Profile } from "@/lib/progression/profile";

/** The deck of a pilot who builds none: filled afresh from the collection, so that new cards get played. */
export function automaticDeck(profile: Profile, ship: ShipId): CardId[] {
  return autoFill({ name: "", ship, cards: [] }, (id) => copiesOwned(profile, id));
}
