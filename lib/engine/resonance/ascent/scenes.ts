import { range } from "@/lib/engine/core/list";
import { createRng, pick, random, shuffled, type Rng } from "@/lib/engine/core/rng";
import { weightedOrder } from "@/lib/engine/run/offers";
import { CARD_IDS, engraved, type CardId } from "../cards";
import type { Relic, RelicGrade } from "../trial/terms";
import { CELL_IDS, waysOn } from "./cells";
import type { Prize } from "./config";
import { perkOf, type RunBuild } from "./trials";
import type { AscentOption, AscentState, Gain, Scene } from "./types";

const [CARDS_ON_SALE, ENGRAVINGS_ON_SALE] = [2, 2];
/** The share of cards on sale that come engraved. */
const ENGRAVED_SHARE = 0.5;
const LEAVE: AscentOption = { gains: [] };

/** Each kind of draw after each trial has its own stream, so no choice elsewhere changes it. */
function streamOf({ seed, results }: AscentState, kind: string): Rng {
  return createRng(seed, `${kind}/${results.length}`);
}

export function routeScene(run: AscentState): Scene {
  const open = waysOn(run.path);
  const offered = shuffled(streamOf(run, "route"), CELL_IDS)
    .filter((cell) => open.includes(cell))
    .slice(0, run.config.content.numbers.ways);
  const cells = open.filter((cell) => offered.includes(cell));
  return { kind: "route", options: cells.map((cell) => ({ gains: [{ kind: "travel", cell }] })) };
}

function drawRelics(
  run: AscentState,
  stream: string,
  count: number,
  grades?: readonly RelicGrade[],
): Relic[] {
  const { relics, numbers } = run.config.content;
  return weightedOrder(streamOf(run, stream), relics, ({ grade }) => numbers.grades[grade].weight)
    .filter(
      ({ id, grade }) =>
        (!grades || grades.includes(grade)) && !run.build.relics.some(({ relic }) => relic.id === id),
    )
    .slice(0, count);
}

function drawCards(
  run: AscentState,
  stream: string,
  count: number,
  engravedShare: number,
): { card: CardId; extra: number }[] {
  const rng = streamOf(run, stream);
  return shuffled(rng, CARD_IDS)
    .slice(0, count)
    .map((plain) => {
      const { id, price } = pick(rng, run.config.content.engravings);
      return random(rng) < engravedShare
        ? { card: engraved(plain, id), extra: price - 1 }
        : { card: plain, extra: 0 };
    });
}

export function shopScene(run: AscentState, restocks = 0): Scene {
  const { numbers, engravings } = run.config.content;
  const ware = (gain: Gain, price: number): AscentOption => ({
    gains: [gain],
    price: Math.max(0, Math.round((price * perkOf(run, "price")) / 100)),
    stays: true,
  });
  const options = [
    ...drawRelics(run, `relics-${restocks}`, perkOf(run, "wares")).map(({ id, grade }) =>
      ware({ kind: "relic", relic: id }, numbers.grades[grade].price),
    ),
    ...shuffled(streamOf(run, `engravings-${restocks}`), engravings)
      .slice(0, ENGRAVINGS_ON_SALE)
      .map(({ id, price }) => ware({ kind: "engraving", engraving: id }, price)),
    ...drawCards(run, `cards-${restocks}`, CARDS_ON_SALE, ENGRAVED_SHARE).map(({ card, extra }) =>
      ware({ kind: "card", card }, numbers.prices.card + extra),
    ),
    ware({ kind: "remove" }, numbers.prices.remove),
    ware({ kind: "rotate" }, numbers.prices.rotate),
    // Its price climbs whatever the discount, so that a shop cannot be restocked for ever.
    {
      gains: [{ kind: "restock" }],
      price: numbers.prices.restock + restocks,
      stays: true,
    } satisfies AscentOption,
    LEAVE,
  ];
  return { kind: "shop", options, restocks };
}

/** Credits need no scene. */
export function prizeScenes(run: AscentState, { kind, amount }: Prize): Scene[] {
  const oneOf = (gains: Gain[]): Scene => ({
    kind: "prize",
    options: [...gains.map((gain) => ({ gains: [gain] })), LEAVE],
  });
  switch (kind) {
    case "credits":
      return [];
    case "relic":
      return [
        oneOf(drawRelics(run, "prize", amount, ["rare", "singular"]).map(({ id }) => ({ kind, relic: id }))),
      ];
    case "engraving": {
      const offered = shuffled(streamOf(run, "prize"), run.config.content.engravings).slice(0, amount);
      return [oneOf(offered.map(({ id }) => ({ kind, engraving: id })))];
    }
    case "card":
      return [oneOf(drawCards(run, "prize", amount, 1).map(({ card }) => ({ kind, card })))];
    case "remove":
    case "rotate":
      return range(amount).map(() => oneOf([{ kind }]));
  }
}

/** Half its price, rounded down. */
export function salePrice({ config }: RunBuild, { grade }: Relic): number {
  return config.content.numbers.grades[grade].price >> 1;
}
