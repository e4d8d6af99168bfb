import type { Npc, Npcs, Strategy } from "@/lib/ai/npc";
import type { Series } from "@/lib/ai/simulate";
import { at } from "@/lib/engine/core/list";
import { createRng, type Rng } from "@/lib/engine/core/rng";
import { sameJson } from "@/lib/engine/core/same-json";
import { createAscentConfig } from "@/lib/engine/resonance/ascent/content";
import { openTrial } from "@/lib/engine/resonance/ascent/legality";
import { ascentRules } from "@/lib/engine/resonance/ascent/rules";
import type { AscentTypes } from "@/lib/engine/resonance/ascent/types";
import type { Faction } from "@/lib/engine/resonance/factions";
import type { ResonanceAction, TrialView } from "@/lib/engine/resonance/types";
import { chooseAtRandom, chooseForBuild, type Shopper } from "./choices";
import { LEARNED } from "./learned";
import { ascentOddsmaker } from "./oddsmaker";
import { plansOf, surveyOf } from "./plans";
import { greedyMove, plannedMove, playAction, rotateAction, rotationsOf, type Style } from "./turns";

type Pilot = Npc<AscentTypes>;

export const NORMAL: Style & Shopper = { samples: 1, rotates: true, hands: 9, learned: LEARNED };

function pilotOf(plays: (trial: TrialView, rng: Rng) => ResonanceAction, chooses: Pilot): Pilot {
  return (view, rng) => {
    const trial = openTrial(view);
    return trial ? plays(trial, rng) : chooses(view, rng);
  };
}

export function planningPilot(skill: Style & Shopper): Pilot {
  return pilotOf(
    (trial, rng) => plannedMove(trial, skill, rng),
    (view) => chooseForBuild(view, skill),
  );
}

export const ascentNpcs: Npcs<AscentTypes> = {
  easy: pilotOf(greedyMove, chooseAtRandom),
  normal: planningPilot(NORMAL),
  hard: planningPilot({ ...NORMAL, samples: 8, hands: 48 }),
};

export const ascentStrategy: Strategy<AscentTypes> = {
  candidates(view, limit) {
    const rng = createRng("candidates");
    const steady = ascentNpcs.hard(view, rng);
    const trial = openTrial(view);
    if (trial?.choice !== "main" || limit === 1) return [steady];
    const survey = surveyOf(trial);
    const others = [
      playAction(survey, { ...at(survey.formations, 0), ability: null }),
      ...rotationsOf(survey)
        .slice(0, 1)
        .map((rotation) => rotateAction(trial, rotation)),
      ...plansOf(survey, NORMAL.samples, rng)
        .slice(0, limit)
        .map((plan) => playAction(survey, plan)),
    ];
    return [steady, ...others]
      .filter((action, place, all) => all.findIndex((other) => sameJson(other, action)) === place)
      .slice(0, limit);
  },
  playout: planningPilot({ ...NORMAL, samples: 0 }),
  rollout: (state, seat, rng, player = ascentStrategy.playout) =>
    ascentOddsmaker.rollout(state, { seat, player, rng, form: [] }),
  work: ({ game }) => 2 ** (game?.seats[0]?.handSize ?? 0),
};

export function ascentSeries(
  pilot: Pilot,
  faction: Faction,
  tier: number,
  seed: string,
): Series<AscentTypes> {
  const config = createAscentConfig(faction, tier);
  return { rules: ascentRules, config: () => config, npcs: [pilot], seed };
}
