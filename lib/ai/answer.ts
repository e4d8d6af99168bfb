import type { GameTypes, RulesId } from "@/lib/engine/core/contract";
import type { Skill } from "@/lib/engine/core/record";
import { createRng } from "@/lib/engine/core/rng";
import { loadNpcs } from "./registry";

/** Plain JSON, so that it can be sent to a worker. */
export interface Question {
  game: RulesId;
  skill: Skill;
  view: GameTypes["view"];
  seed: string;
}

export async function answer({ game, skill, view, seed }: Question): Promise<GameTypes["action"]> {
  const npcs = await loadNpcs(game);
  return npcs[skill](view, createRng(seed, "npc"));
}
