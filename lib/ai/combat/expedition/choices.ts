import type { Network } from "@/lib/ai/network";
import { perform } from "@/lib/engine/combat/expedition/flow";
import { cardsFor, chooseAction, serviceOf, choiceRefusal } from "@/lib/engine/combat/expedition/legality";
import { currentStop } from "@/lib/engine/combat/expedition/map";
import { stopCount } from "@/lib/engine/combat/expedition/progress";
import { expeditionRules } from "@/lib/engine/combat/expedition/rules";
import type {
  ChooseAction,
  ExpeditionState,
  ExpeditionView,
  PublicRun,
  Stop,
} from "@/lib/engine/combat/expedition/types";
import { at, maxBy, range, sumBy } from "@/lib/engine/core/list";
import type { Rng } from "@/lib/engine/core/rng";
import { costAhead, expectedCost } from "./strength";

/** In hull. A build's strength is learned; these are the rates at which it trades for hull, credits and rewards. */
const WORTH = { credit: 0.22, maxHull: 0.6, anomaly: 9, hostile: 14, elite: 28, boss: 0 };
/** A better build saves hull in each fight to come, up to this many. */
const FIGHTS_AHEAD = 7;
/** The most that one station can be spent at. */
const STATION_BUDGET = 150;
/** Guesses at what an anomaly's answer will bring. */
const GUESSES = 4;

/** Every legal answer to the open scene. */
export function answersOf(run: PublicRun): ChooseAction[] {
  return at(run.scenes, 0).options.flatMap((option, index) => {
    if (choiceRefusal(run, option)) return [];
    const service = serviceOf(option);
    return service
      ? cardsFor(run, service).map((card) => chooseAction(run, index, card))
      : chooseAction(run, index);
  });
}

/** Each point counts for more as there are fewer. */
function hullWorth(hull: number, maxHull: number): number {
  return hull > 0 ? 2 * Math.sqrt(hull * maxHull) : 4 * hull;
}

function runWorth(network: Network, run: PublicRun): number {
  const { config, build, path } = run;
  const stopsLeft = stopCount(config) - path.length;
  const toll = Math.min(stopsLeft + 1, FIGHTS_AHEAD) * costAhead(network, run);
  const credits = stopsLeft > 1 ? WORTH.credit * build.credits : 0;
  return hullWorth(build.hull, build.maxHull) + WORTH.maxHull * build.maxHull + credits - toll;
}

/** What flying to a stop is worth, with the best way on from it as far as the act's boss. */
function stopWorth(network: Network, run: PublicRun, stop: Stop, hull: number): number {
  const { maxHull, credits } = run.build;
  const { act, kind, hostile, next } = stop;
  const repair = kind === "station" ? (maxHull * run.config.content.numbers.stationRepair) / 100 : 0;
  const after = Math.min(
    maxHull,
    hull + repair - (hostile ? expectedCost(network, run, { act, hostile }) : 0),
  );
  const reward = kind === "station" ? (WORTH.credit / 2) * Math.min(credits, STATION_BUDGET) : WORTH[kind];
  if (kind === "boss") return hullWorth(after, maxHull);
  return reward + Math.max(...next.map((id) => stopWorth(network, run, at(run.map, id), after)));
}

/** What a state is worth once the offers that an answer has opened are settled. */
function settledWorth(network: Network, state: ExpeditionState, waiting: number): number {
  const { scenes, fight, duel } = state;
  if (fight && duel && !duel.outcome) {
    const { hull, maxHull } = state.build;
    const cost = expectedCost(network, state, { act: currentStop(state)?.act ?? 0, hostile: fight.hostile });
    return (
      runWorth(network, state) + WORTH.elite + hullWorth(hull - cost, maxHull) - hullWorth(hull, maxHull)
    );
  }
  if (scenes.length <= waiting || scenes[0]?.kind === "route" || scenes[0]?.kind === "station")
    return runWorth(network, state);
  return Math.max(
    ...answersOf(state).map((answer) => settledWorth(network, perform(state, answer).state, waiting)),
  );
}

/** The answer that leaves the run best off. It tries each on guesses at what is still hidden. */
export function bestAnswer(network: Network, view: ExpeditionView, rng: Rng): ChooseAction {
  const { kind, options } = at(view.scenes, 0);
  const answers = answersOf(view);
  if (answers.length === 1) return at(answers, 0);
  if (kind === "route") {
    return maxBy(answers, ({ option }) =>
      sumBy(at(options, option).gains, (gain) =>
        gain.kind === "travel" ? stopWorth(network, view, at(view.map, gain.stop), view.build.hull) : 0,
      ),
    );
  }
  const worlds = range(kind === "anomaly" ? GUESSES : 1).map(() => expeditionRules.sample(view, rng));
  // Reversed, so that a tie goes to taking nothing.
  return maxBy(answers.toReversed(), (answer) =>
    sumBy(worlds, (world) => settledWorth(network, perform(world, answer).state, view.scenes.length - 1)),
  );
}
