import * as z from "zod/mini";
import type { Seat } from "@/lib/engine/core/contract";
import { containsAll } from "@/lib/engine/core/list";
import { ABILITY_NUMBERS, abilitiesInPlaySchema, SHARED_ABILITY_NUMBERS } from "./abilities";
import { CARD_IDS, cardIdSchema, sortCards, type CardId } from "./cards";
import { deckProblems } from "./deck";
import { factionSchema, type Faction } from "./factions";
import { SCORINGS } from "./scoring";
import { FORMATS, type AbilitiesInPlay, type Format, type ResonanceConfig, type TableOptions } from "./types";

export const SEAT_LIMITS = { min: 2, max: 4 } as const;
/** The targets that a table offers. */
export const TARGETS = [300, 500, 1000] as const;
export const DEFAULT_OPTIONS: TableOptions = { target: 1000, equalTurns: true, scoring: "standard" };

export interface ResonanceSetup {
  /** A deck will do for a seat. Its cards are ignored in Shared Deck. */
  seats: readonly { faction: Faction; cards?: readonly CardId[] | null }[];
  format?: Format;
  options?: Partial<TableOptions>;
  abilities?: AbilitiesInPlay;
  firstMover?: Seat | null;
  stacked?: readonly (readonly CardId[])[];
}

/** Fills in the defaults. `resonanceConfigSchema` says whether the result is legal. */
export function createResonanceConfig(setup: ResonanceSetup): ResonanceConfig {
  const format = setup.format ?? "constructed";
  return {
    format,
    seats: setup.seats.map(({ faction, cards }) => ({
      faction,
      cards: format === "shared" || !cards ? null : [...cards],
    })),
    options: { ...DEFAULT_OPTIONS, ...setup.options },
    abilities: setup.abilities ?? (format === "shared" ? SHARED_ABILITY_NUMBERS : ABILITY_NUMBERS),
    firstMover: setup.firstMover ?? null,
    stacked: (setup.stacked ?? []).map((cards) => [...cards]),
  };
}

/** The cards of each deck on the table, sorted so that the order of a list never changes the deal. */
export function deckLists(config: ResonanceConfig): CardId[][] {
  return config.format === "shared"
    ? [[...CARD_IDS]]
    : config.seats.map((seat) => sortCards(seat.cards ?? []));
}

function configProblem(config: ResonanceConfig): string | null {
  for (const [index, { faction, cards }] of config.seats.entries()) {
    const seat = `Seat ${index + 1}`;
    if (config.format === "shared") {
      if (cards) return `${seat} brings a deck to a Shared Deck game.`;
    } else {
      const [problem] = deckProblems({ faction, cards: cards ?? [] });
      if (problem) return `${seat}: ${problem}`;
    }
  }
  if ((config.firstMover ?? 0) >= config.seats.length) return "The first mover has no seat at this table.";
  const lists = deckLists(config);
  const stackable = config.stacked.every((cards, pile) => containsAll(lists[pile] ?? [], cards));
  return stackable ? null : "A stacked card is not in its deck.";
}

export const tableOptionsSchema: z.ZodMiniType<TableOptions> = z.object({
  target: z.int().check(z.gte(1), z.lte(10_000)),
  equalTurns: z.boolean(),
  scoring: z.enum(SCORINGS),
});

/** Room for a deck of every card twice, so that `deckProblems` is what explains an illegal one. */
const pileSchema = z.array(cardIdSchema).check(z.maxLength(2 * CARD_IDS.length));

export const resonanceConfigSchema: z.ZodMiniType<ResonanceConfig> = z
  .object({
    format: z.enum(FORMATS),
    seats: z
      .array(z.object({ faction: factionSchema, cards: z.nullable(pileSchema) }))
      .check(z.minLength(SEAT_LIMITS.min), z.maxLength(SEAT_LIMITS.max)),
    options: tableOptionsSchema,
    abilities: abilitiesInPlaySchema,
    firstMover: z.nullable(z.int().check(z.gte(0))),
    stacked: z.array(pileSchema).check(z.maxLength(SEAT_LIMITS.max)),
  })
  .check(({ value, issues }) => {
    const message = configProblem(value);
    if (message) issues.push({ code: "custom", message, input: value });
  });
