import * as z from "zod/mini";
import tunedNumbers from "@/data/resonance/abilities.json" with { type: "json" };
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { counted } from "@/lib/engine/core/words";
import type { Faction } from "./factions";

const between = (least: number, most: number): z.ZodMiniInt => z.int().check(z.gte(least), z.lte(most));

/** `cost`: cards discarded from hand. `cooldown`: own turns that it then sits out. */
const price = { cost: between(0, 4), cooldown: between(0, 20) };
const free = { ...price, cost: z.literal(0) };
const multiplier = between(1, 20);
const points = between(0, 100);

export const abilityNumbersSchema = z.object({
  foresight: z.object({ ...price, cards: between(1, 7) }),
  rewind: z.object({ ...price, maxValue: points }),
  "time-lock": z.object(price),
  inspire: z.object({ ...price, value: between(13, 100) }),
  drain: z.object({ ...price, maxPoints: points }),
  "emotional-surge": z.object({ ...price, multiplier }),
  flare: z.object({ ...price, cost: z.literal(1), multiplier }),
  overcharge: z.object({ ...price, maxValue: between(1, 13), multiplier, maxPoints: points }),
  supernova: z.object({ ...free, multiplier }),
  fortify: z.object({ ...price, points }),
  growth: z.object({ ...price, cards: between(1, 5) }),
  unshakeable: z.object(price),
});
export type AbilityNumbers = z.infer<typeof abilityNumbersSchema>;
export type AbilityId = keyof AbilityNumbers;

/** The numbers that new games start with. A running game reads those in its own config. */
export const ABILITY_NUMBERS: AbilityNumbers = unwrap(parse(abilityNumbersSchema, tunedNumbers));

export const FACTION_ABILITIES: Record<Faction, readonly AbilityId[]> = {
  spades: ["foresight", "rewind", "time-lock"],
  hearts: ["inspire", "drain", "emotional-surge"],
  diamonds: ["flare", "overcharge", "supernova"],
  clubs: ["fortify", "growth", "unshakeable"],
};
export const ABILITY_IDS: readonly AbilityId[] = Object.values(FACTION_ABILITIES).flat();

export const ABILITY_NAMES: Record<AbilityId, string> = {
  foresight: "Foresight",
  rewind: "Rewind",
  "time-lock": "Time Lock",
  inspire: "Inspire",
  drain: "Drain",
  "emotional-surge": "Emotional Surge",
  flare: "Flare",
  overcharge: "Overcharge",
  supernova: "Supernova",
  fortify: "Fortify",
  growth: "Growth",
  unshakeable: "Unshakeable",
};

const EFFECT_TEXTS: Record<AbilityId, (numbers: AbilityNumbers) => string> = {
  foresight: ({ foresight }) =>
    `See your top ${counted(foresight.cards, "card")} and put them back in any order.`,
  rewind: ({ rewind }) =>
    `After scoring, take back cards of this formation whose values total ${rewind.maxValue} or less.`,
  "time-lock": () =>
    "See an opponent's hand and pick a card: on their next turn it cannot be played or pay a cost.",
  inspire: ({ inspire }) => `Each Heart in this formation counts as ${inspire.value}.`,
  drain: ({ drain }) =>
    `Take from an opponent the resonance points of their last formation, at most ${drain.maxPoints}.`,
  "emotional-surge": (numbers) =>
    `This formation's cluster and chain points count ${numbers["emotional-surge"].multiplier} times.`,
  flare: ({ flare }) => `An opponent loses ${flare.multiplier} times the discarded card's value.`,
  overcharge: ({ overcharge }) =>
    `Each linked card of value ${overcharge.maxValue} or less counts ${overcharge.multiplier} times, adding at most ${overcharge.maxPoints}.`,
  supernova: ({ supernova }) =>
    `In place of a formation, discard your hand and score ${supernova.multiplier} times its values.`,
  fortify: ({ fortify }) => `Each Club in this formation scores ${fortify.points} more.`,
  growth: ({ growth }) => `Draw ${counted(growth.cards, "card")}.`,
  unshakeable: () => "Until your next turn your score cannot fall.",
};

export interface AbilityInfo {
  id: AbilityId;
  name: string;
  text: string;
  cost: number;
  /** "Free", "Discard 2 cards", "Your whole hand". */
  costText: string;
  cooldown: number;
  /** "Rests 2 turns". */
  cooldownText: string;
}

export function describeAbility(id: AbilityId, numbers: AbilityNumbers = ABILITY_NUMBERS): AbilityInfo {
  const { cost, cooldown } = numbers[id];
  const discardText = cost === 0 ? "Free" : `Discard ${counted(cost, "card")}`;
  return {
    id,
    name: ABILITY_NAMES[id],
    text: EFFECT_TEXTS[id](numbers),
    cost,
    costText: id === "supernova" ? "Your whole hand" : discardText,
    cooldown,
    cooldownText: cooldown === 0 ? "No cooldown" : `Rests ${counted(cooldown, "turn")}`,
  };
}
