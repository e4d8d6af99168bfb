import { at, without } from "@/lib/engine/core/list";
import { random, shuffled } from "@/lib/engine/core/rng";
import { byId } from "@/lib/engine/run/content";
import { handicapsAt, RUNNER } from "@/lib/engine/run/run";
import type { CardId } from "../cards";
import { namedCard } from "../effects";
import { upgradeOf } from "../variants";
import type { ModuleGrade, Rank } from "./content-schema";
import { openFight, playRound } from "./fight";
import { canUpgrade, kitOf, perkOf, plusPercent } from "./loadout";
import { currentStop, drawMap } from "./map";
import { anomalyScene, cardScene, moduleScene, resultScene, routeScene, stationScene } from "./scenes";
import { endRun, streamOf, tell, type RunStep } from "./step";
import type {
  Build,
  ChooseAction,
  ExpeditionAction,
  ExpeditionConfig,
  ExpeditionState,
  Gain,
  Receipt,
  Scene,
} from "./types";

const MODULES_AT_LAUNCH = 3;
const MODULE_REWARDS: Partial<Record<Rank, { count: number; grades: ModuleGrade[] }>> = {
  elite: { count: 2, grades: ["common", "rare"] },
  boss: { count: 3, grades: ["rare", "boss"] },
};

export function launch(config: ExpeditionConfig, seed: string): RunStep {
  const { ship, tier, content } = config;
  const { hull } = content.tuning.ships[ship];
  const state: ExpeditionState = {
    config,
    seed,
    map: drawMap(content, seed),
    path: [],
    build: {
      hull,
      maxHull: hull,
      credits: content.numbers.startingCredits,
      deck: kitOf(config).deck,
      modules: [],
    },
    scenes: [],
    fight: null,
    duel: null,
    met: [],
    choices: 0,
    fights: 0,
    turns: 0,
    bestTurn: null,
    outcome: null,
  };
  const step: RunStep = { state, events: [] };
  const handicaps = handicapsAt(content.tiers, tier).flatMap(({ gains = [] }) => gains);
  const offers = gainAll(step, handicaps).scenes;
  show(step, [...offers, moduleScene(state, "modules", MODULES_AT_LAUNCH, ["common", "rare"])]);
  return step;
}

/** Carries out an action that has passed `runRefusal`. */
export function perform(before: ExpeditionState, action: ExpeditionAction): RunStep {
  const step: RunStep = { state: { ...before }, events: [] };
  const { duel, fight } = before;
  if (action.type === "concede") endRun(step, false, "conceded");
  else if (action.type === "choose") choose(step, action);
  else if (duel && fight) {
    playRound(step, duel, fight, action);
    closeFightIfOver(step);
  }
  return step;
}

/** With nothing left to choose here, the way on is next. */
function show(step: RunStep, scenes: Scene[]): void {
  tell(step, { type: "scene", after: { scenes: scenes.length > 0 ? scenes : [routeScene(step.state)] } });
}

function choose(step: RunStep, { option: index, card }: ChooseAction): void {
  const { state } = step;
  const [scene, waiting] = [at(state.scenes, 0), state.scenes.slice(1)];
  const option = at(scene.options, index);
  tell(step, { type: "tally", after: { choices: state.choices + 1 } });
  if (option.price) receive(step, { kind: "credits", amount: -option.price });

  const answer =
    scene.kind === "anomaly" ? at(byId(state.config.content.anomalies, scene.anomaly).answers, index) : null;
  const mishap =
    answer?.risk && 100 * random(streamOf(state, "risk")) < answer.risk.chance ? answer.risk : null;
  const gains = mishap?.gains ?? option.gains;
  const { receipts, scenes } = gainAll(step, gains, card);

  for (const gain of gains) {
    if (gain.kind === "travel") return arrive(step, gain.stop);
    if (gain.kind === "fight") return startFight(step, gain.hostile);
  }
  const result = answer ? [resultScene((mishap ?? answer).result, receipts)] : [];
  const staying = option.stays
    ? [{ ...scene, options: scene.options.with(index, { ...option, taken: true }) }]
    : [];
  show(step, [...result, ...scenes, ...staying, ...waiting]);
}

function arrive(step: RunStep, id: number): void {
  const { state } = step;
  const { kind, hostile } = at(state.map, id);
  tell(step, { type: "arrived", stop: id, after: { path: [...state.path, id], fight: null, scenes: [] } });
  if (hostile) return startFight(step, hostile);
  if (kind === "station") return show(step, [stationScene(state)]);
  const scene = anomalyScene(state);
  tell(step, { type: "scene", after: { scenes: [scene], met: [...state.met, scene.anomaly] } });
}

function startFight(step: RunStep, hostile: string): void {
  openFight(step, hostile);
  // What a module does as the fight starts may already have ended it.
  closeFightIfOver(step);
}

function closeFightIfOver(step: RunStep): void {
  const { state } = step;
  const { duel, fight, config } = state;
  if (!duel?.outcome || !fight) return;
  tell(step, { type: "tally", after: { build: { ...state.build, hull: duel.ships[RUNNER].hull } } });
  if (duel.outcome.winner !== RUNNER) return endRun(step, false, "played");
  if (currentStop(state)?.next.length === 0) return endRun(step, true, "played");

  const { rank } = byId(config.content.hostiles, fight.hostile);
  const { bounty, bossRepair } = config.content.numbers;
  const rest =
    rank === "boss" ? plusPercent((state.build.maxHull * bossRepair) / 100, perkOf(state, "rest")) : 0;
  const { receipts } = gainAll(step, [
    { kind: "credits", amount: bounty[rank] + perkOf(state, "salvage") },
    { kind: "hull", amount: rest + perkOf(state, "mend") },
  ]);
  const prize = MODULE_REWARDS[rank];
  const modules = prize ? [moduleScene(state, "modules", prize.count, prize.grades)] : [];
  show(
    step,
    [...modules, cardScene(state, "cards")].map((scene, index) =>
      index === 0 ? { ...scene, receipts } : scene,
    ),
  );
}

/** Gives the gains that need no further choice, and makes a scene for each that does. */
function gainAll(
  step: RunStep,
  gains: readonly Gain[],
  card?: CardId,
): { receipts: Receipt[]; scenes: Scene[] } {
  const { state } = step;
  const receipts: Receipt[] = [];
  const scenes: Scene[] = [];
  for (const [index, gain] of gains.entries()) {
    if (gain.kind === "card-offer") scenes.push(cardScene(state, `found-${index}`, gain));
    else if (gain.kind === "module-offer")
      scenes.push(moduleScene(state, `found-${index}`, gain.amount, [gain.grade]));
    for (const receipt of receiptsOf(state, gain, card)) {
      receive(step, receipt);
      receipts.push(receipt);
    }
  }
  return { receipts, scenes };
}

/** What a gain comes to, for this build: nothing, if the build has no room for it. */
function receiptsOf(run: ExpeditionState, gain: Gain, card?: CardId): Receipt[] {
  const { hull, maxHull, credits, deck, modules } = run.build;
  const within = (
    kind: "hull" | "max-hull" | "credits",
    amount: number,
    least: number,
    most = Infinity,
  ): Receipt[] => {
    const change = Math.min(Math.max(amount, least), most);
    return change === 0 ? [] : [{ kind, amount: change }];
  };
  switch (gain.kind) {
    case "hull":
      return within("hull", gain.amount, 1 - hull, maxHull - hull);
    case "max-hull":
      return within("max-hull", gain.amount, 1 - maxHull);
    case "credits":
      return within("credits", gain.amount, -credits);
    case "card":
      return [{ kind: "card", card: namedCard(gain) }];
    case "module":
      return modules.includes(gain.module) ? [] : [gain];
    case "upgrade":
    case "remove":
    case "copy":
      return card && deck.includes(card) ? [{ kind: gain.kind === "copy" ? "card" : gain.kind, card }] : [];
    case "upgrade-any": {
      const cards = shuffled(
        streamOf(run, "upgrades"),
        deck.filter((one) => canUpgrade(run.config, one)),
      );
      return cards.slice(0, gain.amount).map((one) => ({ kind: "upgrade", card: one }));
    }
    default:
      return [];
  }
}

export function withReceipt(build: Build, receipt: Receipt): Build {
  const { hull, maxHull, credits, deck, modules } = build;
  switch (receipt.kind) {
    case "hull":
      return { ...build, hull: hull + receipt.amount };
    case "max-hull": {
      const most = maxHull + receipt.amount;
      return { ...build, maxHull: most, hull: Math.min(hull + Math.max(0, receipt.amount), most) };
    }
    case "credits":
      return { ...build, credits: credits + receipt.amount };
    case "card":
      return { ...build, deck: [...deck, receipt.card] };
    case "upgrade":
      return { ...build, deck: deck.with(deck.indexOf(receipt.card), upgradeOf(receipt.card)) };
    case "remove":
      return { ...build, deck: without(deck, [receipt.card]) };
    case "module":
      return { ...build, modules: [...modules, receipt.module] };
  }
}

function receive(step: RunStep, receipt: Receipt): void {
  tell(step, { type: "received", receipt, after: { build: withReceipt(step.state.build, receipt) } });
}
