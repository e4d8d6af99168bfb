import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";
import type { Card, CardId } from "../cards";
import type { Faction } from "../factions";
import type { Score } from "../scoring";
import type { AbilityId, ChoiceKind, PublicSeat, ResonancePrompt, ResonanceView, SeatView } from "../types";
import type { Refusal } from "@/lib/engine/core/result";
import type { Work } from "../zones";

export interface Price {
  /** Cards discarded from hand. */
  cost: number;
  /** Own turns that it then sits out. */
  cooldown: number;
}

/** The pictures that the table can draw on an ability's button. */
export type AbilityIcon =
  | "battery"
  | "castle"
  | "droplets"
  | "eye"
  | "flame"
  | "history"
  | "padlock"
  | "shield"
  | "sparkles"
  | "sprout"
  | "sun"
  | "waves";

/** An opponent's ability that could lower the active seat's score. */
export interface Threat {
  /** The points lost if it is paid for with middling cards. */
  loss: number;
  /** The round from which it is ready. */
  readyIn: number;
}

/** The table as the active seat sees it in its Main phase. */
export interface Situation {
  view: ResonanceView;
  threats(): Threat[];
}

/**
 * Everything about one ability. The rules, preview, log, table and NPCs read it from here and name no ability.
 * `numbers` are always those of the game in play, and `spent` is the total value of the cards discarded for it.
 */
export interface Ability<Numbers extends Price = Price> {
  name: string;
  faction: Faction;
  icon: AbilityIcon;
  schema: z.ZodMiniType<Numbers>;
  text(numbers: Numbers): string;
  /** `alone` shows cards, so the formation is chosen afterwards. `whole-hand` spends the hand in place of one. */
  timing: "with-formation" | "alone" | "whole-hand";
  /** Why it cannot be used now, beyond its cost and cooldown. */
  refusal?(view: ResonanceView): Refusal | null;

  /** Present if it is aimed at an opponent. */
  target?: {
    /** Bedrock protects against these. */
    touchesCards: boolean;
    /** Why this opponent cannot be the target. */
    problem?(target: SeatView): string | null;
    /** The points that the target loses, as far as it has them. */
    loss?(numbers: Numbers, spent: number, target: PublicSeat): number;
    /** The user gains what the target loses. */
    steals?: boolean;
  };
  /** The points that its user scores at once. */
  gain?(numbers: Numbers, spent: number): number;
  /** Points added to the formation: `total`, or else the sum of `card`. NPCs keep the cards that `card` favours. */
  boost?: {
    /** Completes "it needs …", for a formation that it adds nothing to. */
    needs: string;
    card?(numbers: Numbers, card: Card): number;
    total?(numbers: Numbers, cards: readonly Card[], score: Score): number;
  };
  /** Whatever else it does once paid for. `id` is the cause to give its events. */
  effect?(numbers: Numbers, work: Work, id: AbilityId): void;
  /** What it sets on the two seats. No event carries this, so playback reads it from here too. */
  marks?: { user?: Partial<PublicSeat>; target?: Partial<PublicSeat> };
  /** A choice of cards that follows it: at once if it is used alone, and otherwise after scoring. */
  choice?: {
    kind: Exclude<ChoiceKind, "discard">;
    /** Shows the cards, and says whether there is anything to choose. Running it twice must change nothing more. */
    open(numbers: Numbers, work: Work, id: AbilityId): boolean;
    prompt(numbers: Numbers, view: ResonanceView): Omit<ResonancePrompt, "id" | "kind">;
  };

  /** Completes "it needs …" when using it with this formation would do nothing. */
  unmetNeed?(numbers: Numbers, formation: readonly CardId[], situation: Situation): string | null;
  /** What NPCs plan for beyond `gain`, `boost` and the target's `loss`. They learn the worth of all else. */
  npc?: {
    /** @deprecated No NPC reads it. */
    worth?(numbers: Numbers, situation: Situation): number;
    /** @deprecated No NPC reads it. */
    cardsDrawn?(numbers: Numbers): number;
    /** The total value of the played cards that return to hand. */
    valueTakenBack?(numbers: Numbers): number;
  };
}

export const priceSchema = z.object({ cost: between(0, 4), cooldown: between(0, 20) });
export const multiplierSchema = between(1, 20);
export const pointsSchema = between(0, 100);
