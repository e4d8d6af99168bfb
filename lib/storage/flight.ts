import * as z from "zod/mini";
import { shipIdSchema, STARTING_SHIP } from "@/lib/engine/combat/ships";
import { at } from "@/lib/engine/core/list";
import { berthOf, SECTOR, STATIONS } from "@/lib/flight/sector";
import { distance } from "@/lib/flight/vector";
import { salvageFields, type Format } from "./format";
import { readEntry, writeEntry } from "./local";

/** A ship can overshoot the sector's edge before it is turned back, but never this far. */
const FURTHEST = SECTOR.radius * 2;

const logbookSchema = z.object({
  position: z
    .object({ x: z.number(), y: z.number(), z: z.number() })
    .check(z.refine((position) => distance(position, SECTOR.centre) < FURTHEST, "Outside the sector")),
  yaw: z.number().check(z.gte(-7), z.lte(7)),
  /** Whether the ship is docked at the nearest station. */
  docked: z.boolean(),
  ship: shipIdSchema,
  /** A saved or prebuilt deck's id, or null for the automatic deck. */
  deck: z.nullable(z.string()),
});

/** Where the pilot is, and with what. All that has been earned is in the profile. */
export type Logbook = z.infer<typeof logbookSchema>;

export const FIRST_LOGBOOK: Logbook = {
  ...berthOf(at(STATIONS, 0)),
  docked: false,
  ship: STARTING_SHIP,
  deck: null,
};

export const LOGBOOK_NAME = "flight";
export const logbookFormat: Format<Logbook> = {
  label: "Your place in Free Flight",
  upgrades: [],
  schema: logbookSchema,
  salvage: (data) => salvageFields(logbookSchema, FIRST_LOGBOOK, data),
};

export function readLogbook(): Logbook | null {
  return readEntry(LOGBOOK_NAME, logbookFormat);
}

export function writeLogbook(logbook: Logbook): void {
  writeEntry(LOGBOOK_NAME, logbookFormat, logbook);
}
