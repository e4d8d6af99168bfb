import type { Npc, Npcs, Strategy } from "@/lib/ai/npc";
import { at, maxBy } from "@/lib/engine/core/list";
import { draftAction, fallback, promptOf } from "@/lib/engine/resonance/prompt";
import type { ResonanceAction, ResonanceTypes, ResonanceView } from "@/lib/engine/resonance/types";
import { cardsIn, formationsOf } from "./formations";
import { LEARNED } from "./learned";
import { lookAhead } from "./outlook";
import { bestAnswers } from "./player";
import { searchedAnswer } from "./search";
import { planningWork } from "./work";

function candidates(view: ResonanceView, limit: number): ResonanceAction[] {
  return bestAnswers(LEARNED, view, limit);
}

/** Plays the best-scoring formation it holds, with no thought for later. */
const easy: Npc<ResonanceTypes> = (view) => {
  const prompt = promptOf(view);
  if (prompt?.kind !== "main") return fallback(view);
  const formations = formationsOf(prompt.from, at(view.seats, view.active).faction, view.options.scoring);
  const { mask } = maxBy(formations, ({ score }) => score.total);
  return draftAction(view, { cards: cardsIn(prompt.from, mask), ability: null });
};

/** Adds to a play's points what it has learned the kept cards and the abilities are worth. */
const normal: Npc<ResonanceTypes> = (view) => at(candidates(view, 1), 0);

export const resonanceStrategy: Strategy<ResonanceTypes> = {
  candidates,
  playout: normal,
  rollout: (state, seat, rng, player = normal) => lookAhead(state, seat, player, rng),
  work: planningWork,
};

/** Tries `normal`'s best few answers against sampled draws and hands. */
const hard: Npc<ResonanceTypes> = (view, rng) => searchedAnswer(LEARNED, view, rng);

export const resonanceNpcs: Npcs<ResonanceTypes> = { easy, normal, hard };
