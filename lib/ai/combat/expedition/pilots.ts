import type { Network } from "@/lib/ai/network";
import type { Npc } from "@/lib/ai/npc";
import { activeDuel } from "@/lib/engine/combat/expedition/legality";
import type { ExpeditionTypes, ExpeditionView } from "@/lib/engine/combat/expedition/types";
import { turnAction } from "@/lib/engine/combat/legality";
import type { CombatDraft, CombatView } from "@/lib/engine/combat/types";
import { at } from "@/lib/engine/core/list";
import { pick, type Rng } from "@/lib/engine/core/rng";
import { promisingDrafts, rankedPlays } from "../drafts";
import { answersOf, bestAnswer } from "./choices";
import { gunner, tactician } from "./tactics";

type Pilot = Npc<ExpeditionTypes>;

/** How many plays `hard` works through in full. */
const PLAYS_STUDIED = 12;

export function pilotOf(
  fights: (duel: CombatView, view: ExpeditionView, rng: Rng) => CombatDraft,
  chooses: Pilot,
): Pilot {
  return (view, rng) => {
    const duel = activeDuel(view);
    return duel ? turnAction(duel, fights(duel, view, rng)) : chooses(view, rng);
  };
}

/** Any option as likely as any other, however many cards it could be used on. */
export const chooseAtRandom: Pilot = (view, rng) => {
  const answers = answersOf(view);
  const option = pick(rng, [...new Set(answers.map((answer) => answer.option))]);
  return pick(
    rng,
    answers.filter((answer) => answer.option === option),
  );
};

export function chooseWell(network: Network): Pilot {
  return (view, rng) => bestAnswer(network, view, rng);
}

export const hardestHit = (duel: CombatView): CombatDraft => at(rankedPlays(gunner(duel)), 0).draft;
export const studiedTurn = (duel: CombatView): CombatDraft =>
  at(promisingDrafts(tactician(duel), PLAYS_STUDIED), 0).draft;
