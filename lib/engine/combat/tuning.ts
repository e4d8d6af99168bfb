import * as z from "zod/mini";
import duelNumbers from "@/data/combat/duel.json" with { type: "json" };
import { recordOf } from "@/lib/engine/core/list";
import { between, parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { CARD_IDS, cardOf, type Card, type CardId } from "./cards";
import { allEffectsOf, cardRulesSchema, namedCard, type CardRules } from "./effects";
import { SHIP_IDS, shipOf, shipStatsSchema, type ShipId, type ShipStats } from "./ships";

/** Rules that a module or a boss can bend for one ship. */
export const BENDS = [
  "keep-barrier",
  "keep-armour",
  "keep-evasion",
  "keep-focus",
  "outward-backfire",
  "third-free",
  "hot-burn",
] as const;
export type Bend = (typeof BENDS)[number];

/** A ship's numbers in one duel. Only a run's fights set the optional ones. */
export interface DuelShip extends ShipStats {
  /** As its turn ends it draws up to this many cards, not counting those that effects drew. */
  refill?: number;
  /** It has no deck, and plays its `ready` cards. */
  scripted?: boolean;
  /** Modules and boss rules: cards whose triggers are always live. */
  traits?: CardId[];
  bends?: Bend[];
}

export interface DuelCard extends CardRules {
  /** Those of its ship's bends that a trait is the cause of, for its text. */
  bends?: Bend[];
  /** A hostile's move or rule, whose text says "you" of the player. */
  hostile?: true;
}

/** A duel has the cards and ships whose numbers it carries. Those added since are absent, and unknown ones ignored. */
function carried<Id extends string, Numbers>(
  ids: readonly Id[],
  schema: z.ZodMiniType<Numbers>,
): z.ZodMiniType<Record<Id, Numbers>> {
  // Typed as complete: a duel looks up only what its decks hold, and `combatConfigSchema` checks those.
  return z.object(recordOf(ids, () => z.optional(schema))) as z.ZodMiniType<Record<Id, Numbers>>;
}

export const tuningSchema = z
  .object({
    /** Given above the ship's maximum, to make up for moving second. */
    secondPlayerShield: between(0, 99),
    backfireChance: z.number().check(z.gte(0), z.lte(1)),
    burnDamage: between(1, 99),
    maxDeployments: between(1, 6),
    /** Duels from before there were systems do not carry it. */
    maxSystems: z._default(between(1, 6), 3),
    /** Turns of both sides together. */
    turnLimit: between(1, 200),
    ships: carried<ShipId, DuelShip>(SHIP_IDS, shipStatsSchema),
    /** Every card, not only those in play, so that it says nothing about either deck. */
    cards: carried<CardId, DuelCard>(CARD_IDS, cardRulesSchema),
  })
  .check(({ value, issues }) => {
    const effects = Object.values(value.cards).flatMap((rules) => (rules ? allEffectsOf(rules) : []));
    for (const effect of effects) {
      if ("card" in effect && !value.cards[namedCard(effect)])
        issues.push({ code: "custom", message: `It has no numbers for ${effect.card}`, input: value });
    }
  });
export type Tuning = z.infer<typeof tuningSchema> & {
  /** In a run: which fight this is, so that no two share a prompt. */
  fight?: number;
};

/** The numbers that new duels start with. A running duel reads those in its own config. */
export const TUNING: Tuning = unwrap(
  parse(tuningSchema, {
    ...duelNumbers,
    ships: recordOf(SHIP_IDS, shipOf),
    cards: recordOf(CARD_IDS, cardOf),
  }),
);

/** A card with the numbers that it has in one duel. */
export function tunedCard(id: CardId, tuning: Tuning): Card {
  const { name, set, category, rarity, flavour, ...current } = cardOf(id);
  return { name, set, category, rarity, flavour, ...(tuning.cards[id] ?? current), id };
}

/** The chance that a card backfires, if it is one that can. */
export function backfireChanceOf(id: CardId, tuning: Tuning): number {
  return tuning.cards[id].backfireChance ?? tuning.backfireChance;
}

/** What the second player gets when this ship moves first. */
export function extraShieldAgainst(ship: ShipId, tuning: Tuning): number {
  return Math.round(tuning.secondPlayerShield * (tuning.ships[ship].firstMoveFactor ?? 1));
}
