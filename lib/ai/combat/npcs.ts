import type { Npc, Npcs, Strategy } from "@/lib/ai/npc";
import { searchingNpc } from "@/lib/ai/search";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { turnAction } from "@/lib/engine/combat/legality";
import type { CombatAction, CombatState, CombatTypes, CombatView } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";
import { at, maxBy } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import type { Rng } from "@/lib/engine/core/rng";
import { easyNpc } from "./easy";
import { leadOf } from "./evaluate";
import { bestOrder, weighPlays, withJettison, type WeighedPlay } from "./plays";
import { weighingWork } from "./work";

/** Turns of both sides that `hard` looks ahead. Even, so that it stops just after one of its own. */
const HORIZON = 6;
/** In points of damage: the lead that makes a win about three times as likely as a loss. */
const CLEAR_LEAD = 25;
/** In points of damage: `hard` spends no search on plays that look this much worse than the best. */
const HOPELESS = 12;

function bestPlay(view: CombatView): WeighedPlay {
  return maxBy(weighPlays(view), ({ value }) => value);
}

function submit(view: CombatView, { play }: WeighedPlay): CombatAction {
  return turnAction(view, withJettison(view, play));
}

function candidates(view: CombatView, limit: number, margin = Infinity): CombatAction[] {
  const plays = weighPlays(view).sort((a, b) => b.value - a.value);
  const floor = at(plays, 0).value - margin;
  return plays
    .filter(({ value }) => value >= floor)
    .slice(0, limit)
    .map((weighed) => submit(view, bestOrder(view, weighed)));
}

function playout(view: CombatView): CombatAction {
  return submit(view, bestPlay(view));
}

function rollout(start: CombatState, seat: Seat, rng: Rng, player: Npc<CombatTypes> = playout): number {
  let state = start;
  for (let turn = 0; turn < HORIZON && !state.outcome; turn++) {
    const { active } = state;
    state = unwrap(combatRules.apply(state, active, player(combatRules.view(state, active), rng))).state;
  }
  if (!state.outcome) return 1 / (1 + Math.exp(-leadOf(state, seat) / CLEAR_LEAD));
  return state.outcome.winner === null ? 0.5 : Number(state.outcome.winner === seat);
}

const normalNpc: Npc<CombatTypes> = (view) => submit(view, bestOrder(view, bestPlay(view)));

/** Plays every duel to its end, since the coach shows the results as win chances. */
export const combatStrategy: Strategy<CombatTypes> = { candidates, playout, work: weighingWork };

/** Only has to rank moves, for which a playout that stops early is quicker and less noisy. */
const hardStrategy: Strategy<CombatTypes> = {
  candidates: (view, limit) => candidates(view, limit, HOPELESS),
  playout,
  rollout,
  work: weighingWork,
};

export const combatNpcs: Npcs<CombatTypes> = {
  easy: easyNpc,
  normal: normalNpc,
  hard: searchingNpc(combatRules, hardStrategy, { candidates: 8, playouts: 720 }),
};
