import { meanOf } from "@/lib/ai/search";
import type { Seat } from "@/lib/engine/core/contract";
import { at, maxBy, range, sumBy } from "@/lib/engine/core/list";
import type { Rng } from "@/lib/engine/core/rng";
import { abilitiesOf, abilityOf, type AbilityId } from "@/lib/engine/resonance/abilities";
import { leadOf } from "@/lib/engine/resonance/advice";
import { SEAT_LIMITS } from "@/lib/engine/resonance/config";
import { draftAction } from "@/lib/engine/resonance/prompt";
import { sample } from "@/lib/engine/resonance/sample";
import { handOf, opponentsOf, placeInRound } from "@/lib/engine/resonance/table";
import { startTurn } from "@/lib/engine/resonance/turn";
import type { ResonanceAction, ResonanceState, ResonanceView } from "@/lib/engine/resonance/types";
import { viewOf } from "@/lib/engine/resonance/view";
import { beginWork, type Work } from "@/lib/engine/resonance/zones";
import { Appraisal } from "./appraisal";
import { roundsLeft, weightsFor } from "./horizon";
import type { Model } from "./model";
import { Planner } from "./planner";
import { finishTurn, meanLead, perform } from "./play-ahead";
import { bestAnswers } from "./player";

const PLANS = 10;
const CHOICES = 5;
/** In points. A plan that the model puts further behind its best is seldom the best after all. */
const WITHIN_REACH = 16;
/** Each heat tries the answers that are left in this many more deals, and keeps at most so many. */
const HEATS = [
  { deals: 4, keep: 5 },
  { deals: 6, keep: 3 },
  { deals: 10, keep: 2 },
  { deals: 16, keep: 1 },
];
/** An answer this many standard errors behind the leader is dropped. */
const DOUBT = 1.2;
const TURNS_AHEAD = 3;
/** From this many rounds left, what matters is who finishes first. */
const ENDGAME_ROUNDS = 3;
/** Only doctored numbers make an endgame last longer. */
const LONGEST_ENDGAME = 8;
/** In points. Counting a narrow win as less than a wide one takes much of the luck out of few deals. */
const CLOSE_FINISH = 12;

/** How well an answer turns out in one deal of the hidden cards. */
type Judge = (deal: ResonanceState, action: ResonanceAction) => number;

/** Races the model's best few answers against each other, all in the same sampled deals. */
export function searchedAnswer(model: Model, view: ResonanceView, rng: Rng): ResonanceAction {
  const isEndgame = roundsLeft(model, view) < ENDGAME_ROUNDS;
  const judge = isEndgame ? playToEnd(model) : playAlone(model, view);
  // An endgame is luckier, and costs more to play with each seat.
  const effort = isEndgame ? SEAT_LIMITS.max / view.seats.length : 1;
  let runners = contenders(model, view, isEndgame).map((action) => ({ action, results: [] as number[] }));
  for (const { deals, keep } of HEATS) {
    if (runners.length === 1) break;
    for (const deal of range(Math.round(deals * effort)).map(() => sample(view, rng)))
      for (const { action, results } of runners) results.push(judge(deal, action));
    // The sort is stable, so the model decides ties.
    runners.sort((first, second) => meanOf(second.results).mean - meanOf(first.results).mean);
    const leader = at(runners, 0);
    runners = runners.slice(0, keep).filter((runner) => {
      const behind = meanOf(runner.results.map((result, deal) => at(leader.results, deal) - result));
      return runner === leader || behind.mean < DOUBT * behind.standardError;
    });
  }
  return at(runners, 0).action;
}

function contenders(model: Model, view: ResonanceView, isEndgame: boolean): ResonanceAction[] {
  // Playing alone says nothing of which card to lock.
  if (view.choice !== "main")
    return bestAnswers(model, view, view.choice === "lock" && !isEndgame ? 1 : CHOICES);
  const planner = new Planner(view);
  const weights = weightsFor(model, view, view.active);
  const plans = planner.best(weights, PLANS);
  // The model is at its roughest in the endgame, so there every ability gets a try.
  const untried = planner.usable().filter((id) => plans.every(({ ability }) => ability !== id));
  const reachable = isEndgame
    ? [...plans, ...untried.flatMap((id) => planner.best(weights, 1, [id]))]
    : plans.filter(({ value }) => value >= at(plans, 0).value - WITHIN_REACH);
  return reachable.map((plan) => draftAction(view, planner.draftOf(plan)));
}

/** Everyone plays on as `normal`. Gives about 1 for a win and −1 for a loss. */
function playToEnd(model: Model): Judge {
  return (deal, action) => {
    const work = beginWork(deal);
    perform(work, action);
    while (!work.state.outcome && work.state.round <= deal.round + LONGEST_ENDGAME) finishTurn(model, work);
    const lead = leadOf(viewOf(work.state, deal.active), deal.active);
    return lead / (Math.abs(lead) + CLOSE_FINISH);
  };
}

/**
 * Until the endgame the other seats hardly change what is best, so they only draw. Gives the lead after a few more
 * turns, with what the hand is then worth.
 */
function playAlone(model: Model, view: ResonanceView): Judge {
  const seat = view.active;
  const { faction } = at(view.seats, seat);
  const { long } = model.hands[view.options.scoring][faction];
  const options = { ...view.options, target: Infinity };
  // What an ability does to the others, or against them, never shows here: it counts as the model has learned.
  const appraisal = new Appraisal(view, seat, handOf(view));
  const rival = maxBy(opponentsOf(view, seat), (other) => at(view.seats, other).score);
  const unseen = new Map<AbilityId, number>();
  for (const id of abilitiesOf(faction, view.abilities)) {
    const { target, marks } = abilityOf(id);
    if (target || marks) unseen.set(id, appraisal.worthOfUse(long, id, target ? rival : null));
  }

  return (deal, action) => {
    const work = beginWork({ ...deal, options });
    perform(work, action);
    finishTurn(model, work, deal.turn);
    for (let turn = 1; turn < TURNS_AHEAD; turn++) {
      skipTo(work, seat);
      finishTurn(model, work);
    }
    skipTo(work, seat);
    const { value } = at(new Planner(viewOf(work.state, seat)).best(long, 1), 0);
    const uses = sumBy(work.events, (event) =>
      event.type === "ability-used" ? (unseen.get(event.ability) ?? 0) : 0,
    );
    return meanLead(work.state, seat) + value + uses;
  };
}

function skipTo(work: Work, seat: Seat): void {
  const { state } = work;
  while (state.active !== seat) {
    const next = at(opponentsOf(state, state.active), 0);
    const isNewRound = placeInRound(state, next) < placeInRound(state, state.active);
    startTurn(work, next, state.round + (isNewRound ? 1 : 0));
  }
}
