import { at } from "@/lib/engine/core/list";
import { random } from "@/lib/engine/core/rng";
import { weightedOrder } from "@/lib/engine/run/offers";
import { cardKeywords } from "../card-text";
import { cardOf, type CardId } from "../cards";
import { namedCard } from "../effects";
import type { Tuning } from "../tuning";
import { baseOf, upgradeOf } from "../variants";
import type { ContentGain, Module, ModuleGrade } from "./content-schema";
import { actOf, buildTuning, canUpgrade, kitOf, modulesOf, perkOf, plusPercent, traitCards } from "./loadout";
import { nextStops } from "./map";
import { streamOf } from "./step";
import type { ExpeditionState, Gain, Receipt, RunOption, Scene } from "./types";

const CARDS_OFFERED = 3;
const CARDS_FOR_SALE = 4;
const MODULES_FOR_SALE = 2;

type CardWish = Omit<Extract<ContentGain, { kind: "card-offer" }>, "kind">;

const takeNothing = (label: string): RunOption => ({ label, gains: [] });

function cardGain(id: CardId): Gain {
  return id === baseOf(id) ? { kind: "card", card: id } : { kind: "card", card: baseOf(id), name: "+" };
}

/** Whether a card or a module shares a keyword with the power, a module or a card that the run has added. */
function suitsBuild(run: ExpeditionState): (card: CardId, tuning: Tuning) => boolean {
  const { deck, power } = kitOf(run.config);
  const added = run.build.deck.filter((card) => !deck.includes(baseOf(card)));
  const own = buildTuning(run);
  const keywords = new Set(
    [namedCard(power), ...modulesOf(run).map(namedCard), ...added].flatMap((card) =>
      cardKeywords(card, own).map(({ id }) => id),
    ),
  );
  // Too many cards have it for it to say anything about a build.
  keywords.delete("install");
  return (card, tuning) => cardKeywords(card, tuning).some(({ id }) => keywords.has(id));
}

/** All but the last are the same for everyone on the seed. The last suits the build, so that one can come together. */
function endingOnFit<T>(order: readonly T[], count: number, fits: (item: T) => boolean): T[] {
  const rest = order.slice(count - 1);
  const last = (count > 1 ? rest.find(fits) : undefined) ?? rest[0];
  return [...order.slice(0, count - 1), ...(last ? [last] : [])];
}

function drawCards(
  run: ExpeditionState,
  stream: string,
  count: number,
  { rarity, category }: CardWish = {},
): CardId[] {
  const { odds, upgraded } = actOf(run);
  const rng = streamOf(run, stream);
  const pool = (Object.keys(run.config.content.tuning.cards) as CardId[]).sort();
  const order = weightedOrder(rng, pool, (id) => {
    const card = cardOf(id);
    if (category && card.category !== category) return 0;
    return rarity ? Number(card.rarity === rarity) : odds[card.rarity];
  });
  const suits = suitsBuild(run);
  return endingOnFit(order, count, (card) => suits(card, run.config.content.tuning)).map((card) =>
    100 * random(rng) < upgraded && canUpgrade(run.config, card) ? upgradeOf(card) : card,
  );
}

function drawModules(
  run: ExpeditionState,
  stream: string,
  count: number,
  grades: readonly ModuleGrade[],
): Module[] {
  const order = weightedOrder(streamOf(run, stream), run.config.content.modules, ({ grade }) =>
    Number(grades.includes(grade)),
  );
  const suits = suitsBuild(run);
  const tuning = { ...run.config.content.tuning, cards: traitCards(order) as Tuning["cards"] };
  const unowned = order.filter(({ id }) => !run.build.modules.includes(id));
  return endingOnFit(unowned, count, (module) => suits(namedCard(module), tuning));
}

export function cardScene(run: ExpeditionState, stream: string, wish?: CardWish): Scene {
  const cards = drawCards(run, stream, Math.max(1, CARDS_OFFERED + perkOf(run, "choices")), wish);
  return {
    kind: "cards",
    options: [...cards.map((card) => ({ gains: [cardGain(card)] })), takeNothing("Take no card")],
  };
}

export function moduleScene(
  run: ExpeditionState,
  stream: string,
  count: number,
  grades: readonly ModuleGrade[],
): Scene {
  const options = drawModules(run, stream, count, grades).map(({ id }): RunOption => ({
    gains: [{ kind: "module", module: id }],
  }));
  return { kind: "modules", options: [...options, takeNothing("Take no module")] };
}

export function stationScene(run: ExpeditionState): Scene {
  const { prices, stationRepair } = run.config.content.numbers;
  const ware = (gain: Gain, price: number): RunOption => ({
    gains: [gain],
    price: plusPercent(price, perkOf(run, "price")),
    stays: true,
  });
  const repair = plusPercent((run.build.maxHull * stationRepair) / 100, perkOf(run, "rest"));
  const options = [
    ...drawCards(run, "wares", CARDS_FOR_SALE).map((card) =>
      ware(cardGain(card), prices.card[cardOf(card).rarity]),
    ),
    ...drawModules(run, "fittings", MODULES_FOR_SALE, ["common", "rare"]).map(({ id, grade }) =>
      ware({ kind: "module", module: id }, prices.module[grade]),
    ),
    ware({ kind: "hull", amount: repair }, prices.repair),
    ware({ kind: "upgrade" }, prices.upgrade),
    ware({ kind: "remove" }, prices.remove),
  ];
  return { kind: "station", options: [...options, takeNothing("Undock")] };
}

/** One that the run has not met, while there is one. */
export function anomalyScene(run: ExpeditionState): Scene & { kind: "anomaly" } {
  const order = weightedOrder(streamOf(run, "anomaly"), run.config.content.anomalies, () => 1);
  const { id, answers } = order.find((anomaly) => !run.met.includes(anomaly.id)) ?? at(order, 0);
  const options = answers.map(({ label, price, gains }): RunOption => ({
    label,
    gains,
    ...(price && { price }),
  }));
  return { kind: "anomaly", anomaly: id, options };
}

export function resultScene(text: string, receipts: Receipt[]): Scene {
  return { kind: "result", text, receipts, options: [takeNothing("Continue")] };
}

export function routeScene(run: ExpeditionState): Scene {
  return { kind: "route", options: nextStops(run).map((stop) => ({ gains: [{ kind: "travel", stop }] })) };
}
