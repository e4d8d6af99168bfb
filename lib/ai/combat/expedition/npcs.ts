import weights from "@/data/expedition/pilot-weights.json" with { type: "json" };
import { Network, weightsSchema } from "@/lib/ai/network";
import type { Npcs, Strategy } from "@/lib/ai/npc";
import { activeDuel } from "@/lib/engine/combat/expedition/legality";
import type { ExpeditionTypes } from "@/lib/engine/combat/expedition/types";
import { turnAction } from "@/lib/engine/combat/legality";
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import { sameJson } from "@/lib/engine/core/same-json";
import { promisingDrafts } from "../drafts";
import { weighingWork } from "../work";
import { chooseAtRandom, chooseWell, hardestHit, pilotOf, studiedTurn } from "./pilots";
import { plannedTurn, tactician } from "./tactics";

export const PILOT_NETWORK = new Network(unwrap(parse(weightsSchema, weights)));
export const chooseForBuild = chooseWell(PILOT_NETWORK);

export const expeditionNpcs: Npcs<ExpeditionTypes> = {
  easy: pilotOf(hardestHit, chooseAtRandom),
  normal: pilotOf(plannedTurn, chooseForBuild),
  hard: pilotOf(studiedTurn, chooseForBuild),
};

export const expeditionStrategy: Strategy<ExpeditionTypes> = {
  candidates(view, limit) {
    const duel = activeDuel(view);
    const steady = expeditionNpcs.normal(view, createRng("candidates"));
    if (!duel || limit === 1) return [steady];
    const others = promisingDrafts(tactician(duel), limit).map(({ draft }) => turnAction(duel, draft));
    return [steady, ...others.filter((other) => !sameJson(other, steady))].slice(0, limit);
  },
  playout: expeditionNpcs.normal,
  work: (view) => (view.duel ? weighingWork(view.duel) : 0),
};
