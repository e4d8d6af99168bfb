import weights from "@/data/expedition/pilot-weights.json" with { type: "json" };
import { Network, weightsSchema } from "@/lib/ai/network";
import type { Npcs, Strategy } from "@/lib/ai/npc";
import type { ExpeditionTypes } from "@/lib/engine/combat/expedition/types";
import { turnAction } from "@/lib/engine/combat/legality";
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { promisingDrafts } from "../drafts";
import { answersOf } from "./choices";
import { chooseAtRandom, chooseWell, hardestHit, openDuel, pilotOf, studiedTurn } from "./pilots";
import { plannedTurn, tactician } from "./tactics";

export const chooseForBuild = chooseWell(new Network(unwrap(parse(weightsSchema, weights))));

export const expeditionNpcs: Npcs<ExpeditionTypes> = {
  easy: pilotOf(hardestHit, chooseAtRandom),
  normal: pilotOf(plannedTurn, chooseForBuild),
  hard: pilotOf(studiedTurn, chooseForBuild),
};

export const expeditionStrategy: Strategy<ExpeditionTypes> = {
  candidates(view, limit) {
    const duel = openDuel(view);
    if (!duel) return answersOf(view).slice(0, limit);
    return promisingDrafts(tactician(duel), limit).map(({ draft }) => turnAction(duel, draft));
  },
  playout: expeditionNpcs.normal,
};
