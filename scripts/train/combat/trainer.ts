import { featureNames, PLAIN_FEATURES } from "@/lib/ai/combat/features";
import { Learner, type Examples } from "@/lib/ai/learner";
import { TUNING } from "@/lib/engine/combat/tuning";
import { range } from "@/lib/engine/core/list";
import { createRng } from "@/lib/engine/core/rng";
import type { Trainer } from "../trainer";
import { selfPlay } from "./self-play";

const WIDTH = 31;
const ROUNDS = 180;
/** In each round. A fixed number, so that the cores share the same work however many they are. */
const [SESSIONS, GAMES_EACH] = [4, 125];
const [FIRST_RATE, LAST_RATE] = [0.003, 0.0001];

const SELF_PLAY = new URL("self-play.ts", import.meta.url).href;

/** Each round, the weights so far play a batch of duels against themselves and then learn from it. */
export const combatTrainer: Trainer = {
  id: "combat",
  file: "data/combat/npc-weights.json",
  async train(pool, report) {
    const learner = new Learner(
      featureNames(TUNING),
      new Set(PLAIN_FEATURES),
      WIDTH,
      createRng("train/combat"),
    );
    let earlier: Examples[] = [];
    for (const round of range(ROUNDS)) {
      const weights = learner.toWeights();
      const sessions = range(SESSIONS).map((session) => ({
        weights,
        games: GAMES_EACH,
        seed: `train/combat/${round}/${session}`,
      }));
      const examples = await pool.map(SELF_PLAY, selfPlay, sessions);
      // Playing costs far more than learning, so each duel is learned from twice.
      learner.learn([...earlier, ...examples], FIRST_RATE + (LAST_RATE - FIRST_RATE) * (round / ROUNDS));
      earlier = examples;
      report((round + 1) / ROUNDS);
    }
    return learner.toWeights();
  },
};
