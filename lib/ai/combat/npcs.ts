import type { Npc, Npcs, Strategy } from "@/lib/ai/npc";
import { searchingNpc } from "@/lib/ai/search";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { turnAction } from "@/lib/engine/combat/legality";
import type { CombatAction, CombatState, CombatTypes, CombatView } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import type { Rng } from "@/lib/engine/core/rng";
import { bestDraft, promisingDrafts } from "./drafts";
import { easyNpc } from "./easy";
import { appraiserOf, winChance } from "./evaluate";
import { weighingWork } from "./work";

/** Turns of both sides that `hard` plays out before it rates the position. Odd, so that it rates one of its own. */
const HORIZON = 3;
/** In win chance: `hard` spends no search on drafts that look this much worse than the best. */
const HOPELESS = 0.18;

function normalNpc(view: CombatView): CombatAction {
  return turnAction(view, bestDraft(appraiserOf(view)).draft);
}

function candidates(view: CombatView, limit: number, margin = Infinity): CombatAction[] {
  const drafts = promisingDrafts(appraiserOf(view), limit);
  const best = at(drafts, 0).value;
  // No search can improve on a sure win.
  const floor = best === 1 && margin < 1 ? 1 : best - margin;
  return drafts.filter(({ value }) => value >= floor).map(({ draft }) => turnAction(view, draft));
}

function rollout(start: CombatState, seat: Seat, rng: Rng, player: Npc<CombatTypes> = normalNpc): number {
  let state = start;
  for (let turn = 0; turn < HORIZON && !state.outcome; turn++) {
    const { active } = state;
    state = unwrap(combatRules.apply(state, active, player(combatRules.view(state, active), rng))).state;
  }
  return winChance(state, seat);
}

/** Plays every duel to its end, since the coach shows the results as win chances. */
export const combatStrategy: Strategy<CombatTypes> = { candidates, playout: normalNpc, work: weighingWork };

/** Only has to rank moves, for which a playout that stops early is quicker and less noisy. */
const hardStrategy: Strategy<CombatTypes> = {
  ...combatStrategy,
  candidates: (view, limit) => candidates(view, limit, HOPELESS),
  rollout,
};

export const combatNpcs: Npcs<CombatTypes> = {
  easy: easyNpc,
  normal: normalNpc,
  hard: searchingNpc(combatRules, hardStrategy, { candidates: 10, playouts: 480, work: 200_000 }),
};
