import * as z from "zod/mini";
import shipData from "@/data/combat/ships.json" with { type: "json" };
import { between, parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { baseOf, variantName } from "./variants";

export type ShipId = keyof typeof shipData;
export const SHIP_IDS = Object.keys(shipData) as readonly ShipId[];
export const shipIdSchema = z.enum(SHIP_IDS);

export const STARTING_SHIP: ShipId = "cruiser";

const statsShape = {
  hull: between(1, 999),
  shield: between(0, 999),
  energyPerTurn: between(1, 9),
  handSize: between(2, 8),
  /** Multiplies the second player's extra shield when this ship moves first, since a fast ship gains more by that. */
  firstMoveFactor: z.optional(z.number().check(z.gte(0), z.lte(3))),
};
export const shipStatsSchema = z.object(statsShape);
export type ShipStats = z.infer<typeof shipStatsSchema>;

export interface Ship extends ShipStats {
  id: ShipId;
  name: string;
  /** How it fights, in a sentence. */
  style: string;
  /** Flight speed, as a percentage of the Cruiser's. */
  speed: number;
}

const shipsSchema = z.record(
  shipIdSchema,
  z.object({ name: z.string(), style: z.string(), speed: between(1, 999), ...statsShape }),
);
const checked = unwrap(parse(shipsSchema, shipData));

export function shipOf(id: ShipId): Ship {
  const base = checked[baseOf(id)];
  return { id, ...base, name: variantName(id, base.name) };
}

export const SHIPS: readonly Ship[] = SHIP_IDS.map(shipOf);
