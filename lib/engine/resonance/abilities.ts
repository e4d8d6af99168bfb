import * as z from "zod/mini";
import tunedNumbers from "@/data/resonance/abilities.json" with { type: "json" };
import sharedNumbers from "@/data/resonance/shared-abilities.json" with { type: "json" };
import { recordOf } from "@/lib/engine/core/list";
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { counted } from "@/lib/engine/core/words";
import type { Ability, Price } from "./abilities/ability";
import { drain } from "./abilities/drain";
import { emotionalSurge } from "./abilities/emotional-surge";
import { flare } from "./abilities/flare";
import { foresight } from "./abilities/foresight";
import { fortify } from "./abilities/fortify";
import { growth } from "./abilities/growth";
import { inspire } from "./abilities/inspire";
import { overcharge } from "./abilities/overcharge";
import { rewind } from "./abilities/rewind";
import { supernova } from "./abilities/supernova";
import { timeLock } from "./abilities/time-lock";
import { unshakeable } from "./abilities/unshakeable";
import { FACTION_IDS, type Faction } from "./factions";
import type { AbilitiesInPlay, AbilityId, AbilityNumbers } from "./types";

export type { AbilityId, AbilityNumbers };

/** One for each entry of `abilities.json`, in the order that a faction's buttons show them. */
const ABILITIES: { [Id in AbilityId]: Ability<AbilityNumbers[Id]> } = {
  foresight,
  rewind,
  "time-lock": timeLock,
  inspire,
  drain,
  "emotional-surge": emotionalSurge,
  flare,
  overcharge,
  supernova,
  fortify,
  growth,
  unshakeable,
};

export const ABILITY_IDS = Object.keys(ABILITIES) as readonly AbilityId[];

export function abilityOf(id: AbilityId): Ability {
  return ABILITIES[id];
}

export const ABILITY_NAMES = recordOf(ABILITY_IDS, (id) => abilityOf(id).name);

/** Today's abilities. For those of a game, which may be older, use `abilitiesOf`. */
export const FACTION_ABILITIES: Record<Faction, readonly AbilityId[]> = recordOf(FACTION_IDS, (faction) =>
  ABILITY_IDS.filter((id) => abilityOf(id).faction === faction),
);

const numbersShape = recordOf(ABILITY_IDS, (id) => abilityOf(id).schema) as {
  [Id in AbilityId]: z.ZodMiniType<AbilityNumbers[Id]>;
};
/** @public */
export const abilityNumbersSchema = z.object(numbersShape);
/** A game has the abilities whose numbers it carries, so a new ability leaves old games as they were. */
export const abilitiesInPlaySchema: z.ZodMiniType<AbilitiesInPlay> = z.partial(abilityNumbersSchema);

/** The numbers that new games start with. A running game reads those in its own config. */
export const ABILITY_NUMBERS: AbilityNumbers = unwrap(parse(abilityNumbersSchema, tunedNumbers));

/** Today's numbers, but for the abilities that a format gives its own. */
export function numbersWith(changes: Partial<AbilityNumbers>): AbilityNumbers {
  return unwrap(parse(abilityNumbersSchema, { ...ABILITY_NUMBERS, ...changes }));
}

/** A shared deck deals few runs and few cards of one's own suit, so a few numbers differ here. */
export const SHARED_ABILITY_NUMBERS: AbilityNumbers = numbersWith(sharedNumbers);

export function abilitiesOf(faction: Faction, inPlay: AbilitiesInPlay): AbilityId[] {
  return FACTION_ABILITIES[faction].filter((id) => inPlay[id]);
}

/** The numbers of an ability that is known to be in the game. */
export function numbersOf(id: AbilityId, inPlay: AbilitiesInPlay): Price {
  const numbers = inPlay[id];
  if (!numbers) throw new Error(`${ABILITY_NAMES[id]} is not part of this game.`);
  return numbers;
}

/** Whether an ability, or the cause of an event, is one that spends the whole hand in place of a formation. */
export function spendsHand(cause: string | undefined): boolean {
  return ABILITIES[cause as AbilityId]?.timing === "whole-hand";
}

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

export function describeAbility(id: AbilityId, inPlay: AbilitiesInPlay = ABILITY_NUMBERS): AbilityInfo {
  const numbers = numbersOf(id, inPlay);
  const { cost, cooldown } = numbers;
  const discardText = cost === 0 ? "Free" : `Discard ${counted(cost, "card")}`;
  return {
    id,
    name: ABILITY_NAMES[id],
    text: abilityOf(id).text(numbers),
    cost,
    costText: spendsHand(id) ? "Your whole hand" : discardText,
    cooldown,
    cooldownText: cooldown === 0 ? "No cooldown" : `Rests ${counted(cooldown, "turn")}`,
  };
}
