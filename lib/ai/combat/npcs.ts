import type { Npc, Npcs, Strategy } from "@/lib/ai/npc";
import { searchingNpc } from "@/lib/ai/search";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { turnAction } from "@/lib/engine/combat/legality";
import type { CombatAction, CombatTypes, CombatView } from "@/lib/engine/combat/types";
import { maxBy } from "@/lib/engine/core/list";
import { easyNpc } from "./easy";
import { bestOrder, weighPlays, withJettison, type WeighedPlay } from "./plays";

function bestPlay(view: CombatView): WeighedPlay {
  return maxBy(weighPlays(view), ({ value }) => value);
}

function submit(view: CombatView, { play }: WeighedPlay): CombatAction {
  return turnAction(view, withJettison(view, play));
}

const normalNpc: Npc<CombatTypes> = (view) => submit(view, bestOrder(view, bestPlay(view)));

export const combatStrategy: Strategy<CombatTypes> = {
  candidates: (view, limit) =>
    weighPlays(view)
      .sort((a, b) => b.value - a.value)
      .slice(0, limit)
      .map((weighed) => submit(view, bestOrder(view, weighed))),
  playout: (view) => submit(view, bestPlay(view)),
};

export const combatNpcs: Npcs<CombatTypes> = {
  easy: easyNpc,
  normal: normalNpc,
  hard: searchingNpc(combatRules, combatStrategy, { candidates: 6, playouts: 600 }),
};
