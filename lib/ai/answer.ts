import type { GameTypes, RulesId } from "@/lib/engine/core/contract";
import type { Skill } from "@/lib/engine/core/record";
import { createRng } from "@/lib/engine/core/rng";
import { loadCharacterNpc, loadNpcs } from "./registry";

/** Plain JSON, so that it can be sent to a worker. */
export interface Question {
  game: RulesId;
  skill: Skill;
  character?: string;
  view: GameTypes["view"];
  seed: string;
}

export async function answer({ game, skill, character, view, seed }: Question): Promise<GameTypes["action"]> {
  const own = character === undefined ? undefined : await loadCharacterNpc(game, character);
  const npc = own ?? (await loadNpcs(game))[skill];
  return npc(view, createRng(seed, "npc"));
}
