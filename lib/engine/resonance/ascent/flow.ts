import type { Outcome, Step } from "@/lib/engine/core/contract";
import { at, sumBy, without } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { byId } from "@/lib/engine/run/content";
import { RUNNER, runOutcome } from "@/lib/engine/run/run";
import { engraved, sortCards, type CardId } from "../cards";
import { resonanceRules } from "../rules";
import { withCards } from "../table";
import { charged } from "../trial/reckon";
import { rotated } from "../trial/rotation";
import type { Trial } from "../trial/types";
import type { ResonanceAction, ResonanceState } from "../types";
import { drawLaws } from "./cells";
import { TRIALS, TRIALS_IN_CELL, type AscentConfig } from "./config";
import { isPassed } from "./progress";
import { prizeScenes, routeScene, salePrice, shopScene } from "./scenes";
import { currentCell, dealTrial, lawAt, perkOf, type RunBuild } from "./trials";
import type {
  AscentAction,
  AscentRunEvent,
  AscentState,
  AscentTypes,
  Build,
  Gain,
  Payment,
  Scene,
  TakeAction,
} from "./types";

/** The step that an action is building. The state's fields may be assigned, and what they hold is never changed. */
type AscentStep = Step<AscentTypes>;

/** The only way in which a run changes outside its trial, so the events always tell the whole story. */
function tell({ state, events }: AscentStep, event: AscentRunEvent): void {
  Object.assign(state, event.after);
  events.push(event);
}

export function launch(config: AscentConfig, seed: string): AscentStep {
  const { factions, relics, cells, numbers } = config.content;
  const { deck, relic } = factions[config.faction];
  const state: AscentState = {
    config,
    seed,
    laws: drawLaws(cells, seed),
    path: [],
    build: {
      credits: numbers.startingCredits,
      deck: sortCards(deck),
      relics: [{ relic: byId(relics, relic), charges: 0 }],
    },
    scenes: [],
    results: [],
    choices: 0,
    turns: 0,
    bestTurn: null,
    outcome: null,
    game: null,
  };
  const step: AscentStep = { state, events: [] };
  show(step, []);
  return step;
}

/** Carries out an action that has passed `ascentRefusal`. */
export function perform(before: AscentState, action: AscentAction): AscentStep {
  const step: AscentStep = { state: { ...before }, events: [] };
  if (action.type === "concede") endRun(step, false, "conceded");
  else if (action.type === "take") take(step, action);
  else if (action.type === "sell") sell(step, action.relic);
  else if (before.game) playOn(step, before.game, action);
  return step;
}

function endRun(step: AscentStep, won: boolean, reason: Outcome["reason"]): void {
  const outcome = runOutcome(won, reason, step.state.turns);
  tell(step, { type: "run-ended", outcome, after: { outcome, scenes: [] } });
}

/** With nothing left to choose, the cell's next trial opens, or else the way on. */
function show(step: AscentStep, scenes: Scene[]): void {
  const { state } = step;
  if (scenes.length === 0 && state.results.length < state.path.length * TRIALS_IN_CELL) {
    const trial = state.results.length;
    tell(step, { type: "trial-opened", trial, after: { scenes } });
    const dealt = dealTrial(state, trial, lawAt(state, trial), state.seed);
    state.game = dealt.state;
    step.events.push(...dealt.events);
  } else tell(step, { type: "scene", after: { scenes: scenes.length > 0 ? scenes : [routeScene(state)] } });
}

/** The card that a gain leaves in place of the one that it acts on. */
export function cardAfter(
  gain: Gain,
  { card, plane }: Pick<TakeAction, "card" | "plane">,
): CardId | undefined {
  if (card && gain.kind === "engraving") return engraved(card, gain.engraving);
  return card && plane && gain.kind === "rotate" ? rotated(card, plane) : undefined;
}

/** The build once a gain is had and paid for. `price` is missing for one that is not bought. */
export function buildWith(
  { config, build }: RunBuild,
  gain: Gain,
  choice: Pick<TakeAction, "card" | "plane">,
  price?: number,
): Build {
  let { deck, relics } = build;
  if (price !== undefined && gain.kind !== "restock") relics = charged(relics, "purchase");
  if (gain.kind === "remove") relics = charged(relics, "removal");
  if (gain.kind === "relic")
    relics = [...relics, { relic: byId(config.content.relics, gain.relic), charges: 0 }];
  if (gain.kind === "card") deck = withCards(deck, [gain.card]);
  const became = cardAfter(gain, choice);
  if (choice.card && (became || gain.kind === "remove"))
    deck = withCards(without(deck, [choice.card]), became ? [became] : []);
  return { credits: build.credits - (price ?? 0), deck, relics };
}

function take(step: AscentStep, action: TakeAction): void {
  const { state } = step;
  const [scene, waiting] = [at(state.scenes, 0), state.scenes.slice(1)];
  const option = at(scene.options, action.option);
  const [gain] = option.gains;
  tell(step, { type: "tally", after: { choices: state.choices + 1 } });
  if (gain?.kind === "travel")
    tell(step, { type: "entered", cell: gain.cell, after: { path: [...state.path, gain.cell] } });
  else if (gain) {
    const became = cardAfter(gain, action);
    const acted = became ? { card: action.card, became } : gain.kind === "remove" && { card: action.card };
    const build = buildWith(state, gain, action, option.price);
    tell(step, { type: "taken", gain, price: option.price ?? 0, ...acted, after: { build } });
  }
  if (!option.stays) return show(step, waiting);
  const next =
    gain?.kind === "restock"
      ? shopScene(state, (scene.restocks ?? 0) + 1)
      : { options: scene.options.with(action.option, { ...option, taken: true }) };
  show(step, [{ ...scene, ...next }, ...waiting]);
}

export function buildWithout(run: RunBuild, id: string): Build {
  const { relics, credits, deck } = run.build;
  const price = salePrice(run, byId(run.config.content.relics, id));
  return { credits: credits + price, deck, relics: relics.filter(({ relic }) => relic.id !== id) };
}

function sell(step: AscentStep, relic: string): void {
  const { state } = step;
  const build = buildWithout(state, relic);
  const price = build.credits - state.build.credits;
  tell(step, { type: "sold", relic, price, after: { build, choices: state.choices + 1 } });
}

function playOn(step: AscentStep, before: ResonanceState, action: ResonanceAction): void {
  const { state } = step;
  const { state: game, events } = unwrap(resonanceRules.apply(before, RUNNER, action));
  state.game = game;
  step.events.push(...events);
  const scored = events.find((event) => event.type === "formation-scored");
  if (scored?.reckoning) {
    const { points, multiplier, total } = scored.reckoning;
    const turn = { cards: scored.cards, points, multiplier, total, trial: state.results.length };
    const bestTurn = total > (state.bestTurn?.total ?? 0) ? turn : state.bestTurn;
    tell(step, { type: "tally", after: { turns: state.turns + 1, bestTurn } });
  }
  if (game.outcome && game.trial) closeTrial(step, game, game.trial);
}

function paymentsFor(state: AscentState, { law, credits }: Trial, spareTurns: number): Payment[] {
  const { numbers, cells } = state.config.content;
  const { prize } = cells[currentCell(state)];
  const payments: Payment[] = [
    { for: "trial", credits: perkOf(state, "bounty") + (law ? numbers.lawBounty : 0) },
    { for: "spare-turns", credits: spareTurns * perkOf(state, "spareTurn") },
    {
      for: "interest",
      credits: Math.min(Math.floor(credits / numbers.creditsForInterest), perkOf(state, "interest")),
    },
    { for: "cell", credits: law && prize.kind === "credits" ? prize.amount : 0 },
  ];
  return payments.filter((payment) => payment.credits > 0);
}

function closeTrial(step: AscentStep, game: ResonanceState, trial: Trial): void {
  const { state } = step;
  const result = { target: game.options.target, score: at(game.seats, RUNNER).score, turns: game.turn };
  const results = [...state.results, result];
  const passed = isPassed(result);
  const goesOn = passed && results.length < TRIALS;
  const spareTurns = trial.limits.turns - game.turn;
  const payments = goesOn ? paymentsFor(state, trial, spareTurns) : [];
  const build = {
    deck: state.build.deck,
    credits: trial.credits + sumBy(payments, ({ credits }) => credits),
    relics: charged(trial.relics, "spare-turn", spareTurns),
  };
  tell(step, { type: "trial-closed", result, payments, after: { results, build } });
  if (!goesOn) return endRun(step, passed, "played");

  const { prize } = state.config.content.cells[currentCell(state)];
  const scenes = [...(trial.law ? prizeScenes(state, prize) : []), shopScene(state)];
  show(step, scenes.with(0, { ...at(scenes, 0), payments }));
}
