// Who sets out on a day. It is known without the pilot, so a page can show it at once.
import { SHIP_IDS, type ShipId } from "@/lib/engine/combat/ships";
import { FACTION_IDS, type Faction } from "@/lib/engine/resonance/factions";
import { inRotation, type Day } from "./days";

export function shipOn(day: Day): ShipId {
  return inRotation(SHIP_IDS, day);
}

export function factionOn(day: Day): Faction {
  return inRotation(FACTION_IDS, day);
}
