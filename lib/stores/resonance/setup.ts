import * as z from "zod/mini";
import { at } from "@/lib/engine/core/list";
import { SKILLS, type Player } from "@/lib/engine/core/record";
import {
  createResonanceConfig,
  DEFAULT_OPTIONS,
  SEAT_LIMITS,
  tableOptionsSchema,
} from "@/lib/engine/resonance/config";
import type { ResonanceDeck } from "@/lib/engine/resonance/deck";
import { createDualConfig } from "@/lib/engine/resonance/dual/config";
import { DUAL_SEATS } from "@/lib/engine/resonance/dual/match";
import { factionSchema } from "@/lib/engine/resonance/factions";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { FORMATS } from "@/lib/engine/resonance/types";
import { salvageFields, type Format } from "@/lib/storage/format";
import { readEntry, writeEntry } from "@/lib/storage/local";
import { dualMatches, resonanceGames } from "./games";

export const MAX_NAME_LENGTH = 16;
const NPC_NAMES = ["Alpha", "Delta", "Sigma", "Omega"];

const seatSchema = z.object({
  /** Null for a person. */
  skill: z.nullable(z.enum(SKILLS)),
  name: z.string().check(z.maxLength(MAX_NAME_LENGTH)),
  /** Its deck's id in Constructed, and its faction in Shared Deck. */
  deck: z.string(),
  faction: factionSchema,
});

const setupSchema = z.object({
  format: z.enum([...FORMATS, "dual"]),
  seats: z.array(seatSchema).check(z.minLength(SEAT_LIMITS.min), z.maxLength(SEAT_LIMITS.max)),
  options: tableOptionsSchema,
  sideboardClock: z.boolean(),
});

export type SeatSetup = z.infer<typeof seatSchema>;
export type Setup = z.infer<typeof setupSchema>;

/** Each seat starts with a faction of its own; the first is the player's. */
export function defaultSeat(seat: number): SeatSetup {
  const { id, faction } = at(PREBUILT_DECKS, seat);
  return { skill: seat === 0 ? null : "easy", name: "", deck: id, faction };
}

export const DEFAULT_SETUP: Setup = {
  format: "constructed",
  seats: [defaultSeat(0), defaultSeat(1)],
  options: DEFAULT_OPTIONS,
  sideboardClock: true,
};

const ENTRY = "resonance-setup";
const setupFormat: Format<Setup> = {
  label: "The last Quantum Resonance set-up",
  schema: setupSchema,
  upgrades: [],
  salvage: (data) => salvageFields(setupSchema, DEFAULT_SETUP, data),
};

export function readSetup(): Setup {
  return readEntry(ENTRY, setupFormat) ?? DEFAULT_SETUP;
}

export function writeSetup(setup: Setup): void {
  writeEntry(ENTRY, setupFormat, setup);
}

/** With the player's own deck chosen, if there is one to choose. */
export function withDeck(setup: Setup, deck: string | null): Setup {
  if (deck === null) return setup;
  return { ...setup, format: "constructed", seats: setup.seats.with(0, { ...at(setup.seats, 0), deck }) };
}

/** A match seats two, and the others are kept for when the format changes back. */
export function seatsOf({ format, seats }: Setup): SeatSetup[] {
  return format === "dual" ? seats.slice(0, DUAL_SEATS.length) : seats;
}

/** Everyone gets a name that nobody else at the table has. */
export function playersOf(seats: readonly SeatSetup[]): Player[] {
  const alone = seats.filter(({ skill }) => skill === null).length === 1;
  const names = seats.map(({ skill, name }, seat) => {
    if (skill) return at(NPC_NAMES, seat);
    if (alone) return "You";
    // Among several people, nobody is "you" to the others.
    return name.trim().replace(/^(you)?$/i, `Player ${seat + 1}`);
  });
  return seats.map(({ skill }, seat) => {
    const name = at(names, seat);
    const shared = names.indexOf(name) !== names.lastIndexOf(name);
    return { skill, name: shared ? `${name} (${seat + 1})` : name };
  });
}

/** Starts a game or a match in place of whichever is open. `decks` holds each seat's, for Constructed. */
export function startTable(setup: Setup, decks: readonly ResonanceDeck[]): void {
  const { format, options, sideboardClock } = setup;
  const seats = seatsOf(setup);
  const players = playersOf(seats);
  resonanceGames.getState().leave();
  dualMatches.getState().leave();
  if (format === "dual") {
    const config = createDualConfig({ options, sideboardSeconds: sideboardClock ? undefined : null });
    return dualMatches.getState().start({ config, players });
  }
  const config = createResonanceConfig({ format, options, seats: format === "shared" ? seats : decks });
  resonanceGames.getState().start({ config, players });
}
