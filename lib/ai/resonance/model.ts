import * as z from "zod/mini";
import { at, recordOf } from "@/lib/engine/core/list";
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { FACTION_ABILITIES } from "@/lib/engine/resonance/abilities";
import { FACTION_IDS, factionSchema, type Faction } from "@/lib/engine/resonance/factions";
import { SCORINGS, type Scoring } from "@/lib/engine/resonance/scoring";
import { BLOCK, WEIGHT_COUNT } from "./appraisal";
import { FEATURE_NAMES } from "./features";

/** A hand is worth one thing with many turns to come, and another with one. */
export const HORIZONS = ["long", "last"] as const;
export type Horizon = (typeof HORIZONS)[number];

/** What a seat's chance of winning is judged from. */
export const STANDING_FEATURES = ["score", "hand", "hand size", "to move", "turn in hand", "pace"] as const;

/** Everything that the NPCs have learned. */
export interface Model {
  hands: Record<Scoring, Record<Faction, Record<Horizon, Float64Array>>>;
  /** The mean points scored for each card spent. */
  cardPoints: number;
  /** By `STANDING_FEATURES`. */
  standing: number[];
}

const RETRAIN = "The weights are for other features: run npm run train.";

const blocksSchema = z.record(z.string(), z.array(z.number()).check(z.length(BLOCK, RETRAIN)));
const storedSchema = z.object({
  features: z.array(z.string()).check(z.refine((names) => names.join() === FEATURE_NAMES.join(), RETRAIN)),
  hands: z.record(z.enum(SCORINGS), z.record(factionSchema, z.record(z.enum(HORIZONS), blocksSchema))),
  cardPoints: z.number().check(z.positive()),
  standing: z.record(z.enum(STANDING_FEATURES), z.number()),
});
type StoredModel = z.infer<typeof storedSchema>;

function blockNames(faction: Faction): string[] {
  return ["always", ...FACTION_ABILITIES[faction]];
}

export function eachHand<Value>(
  valueOf: (scoring: Scoring, faction: Faction, horizon: Horizon) => Value,
): Record<Scoring, Record<Faction, Record<Horizon, Value>>> {
  return recordOf(SCORINGS, (scoring) =>
    recordOf(FACTION_IDS, (faction) => recordOf(HORIZONS, (horizon) => valueOf(scoring, faction, horizon))),
  );
}

/** An ability added since the last training has no block, so it is weighed by its points alone until the next. */
export function readModel(data: unknown): Model {
  const { hands, cardPoints, standing } = unwrap(parse(storedSchema, data));
  return {
    hands: eachHand((scoring, faction, horizon) => {
      const weights = new Float64Array(WEIGHT_COUNT);
      const blocks = hands[scoring][faction][horizon];
      blockNames(faction).forEach((name, block) => weights.set(blocks[name] ?? [], block * BLOCK));
      return weights;
    }),
    cardPoints,
    standing: STANDING_FEATURES.map((name) => standing[name]),
  };
}

export function storeModel({ hands, cardPoints, standing }: Model): StoredModel {
  const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));
  return {
    features: FEATURE_NAMES,
    hands: eachHand((scoring, faction, horizon) =>
      Object.fromEntries(
        blockNames(faction).map((name, block) => {
          const weights = hands[scoring][faction][horizon].subarray(block * BLOCK, (block + 1) * BLOCK);
          return [name, Array.from(weights, (weight) => rounded(weight, 2))];
        }),
      ),
    ),
    cardPoints: rounded(cardPoints, 1),
    standing: recordOf(STANDING_FEATURES, (name) =>
      rounded(at(standing, STANDING_FEATURES.indexOf(name)), 4),
    ),
  };
}
