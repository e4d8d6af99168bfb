import type { Npc, Npcs, Strategy } from "@/lib/ai/npc";
import { searchingNpc, type SearchBudget } from "@/lib/ai/search";
import { at, maxBy } from "@/lib/engine/core/list";
import { draftAction, fallback, promptOf } from "@/lib/engine/resonance/prompt";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import type { ResonanceAction, ResonanceTypes, ResonanceView } from "@/lib/engine/resonance/types";
import { cardsIn, formationsOf } from "./formations";
import { LEARNED } from "./learned";
import { lookAhead } from "./outlook";
import { bestAnswers } from "./player";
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

const FULL_BUDGET: SearchBudget = { candidates: 8, playouts: 100 };
const FEWEST_CANDIDATES = 4;

/** More seats and geometric scoring make each playout slower, so there are fewer. */
function budgetFor({ seats, options }: ResonanceView): SearchBudget {
  const share = (2 / seats.length) * (options.scoring === "geometric" ? 0.5 : 1);
  return {
    candidates: Math.max(FEWEST_CANDIDATES, Math.round(FULL_BUDGET.candidates * share)),
    playouts: FULL_BUDGET.playouts * share,
  };
}

/** Tries its best few answers against sampled draws and hands. */
const hard: Npc<ResonanceTypes> = (view, rng) =>
  searchingNpc(resonanceRules, resonanceStrategy, budgetFor(view))(view, rng);

export const resonanceNpcs: Npcs<ResonanceTypes> = { easy, normal, hard };
