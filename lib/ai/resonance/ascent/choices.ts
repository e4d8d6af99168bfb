import { naturalLog } from "@/lib/ai/network";
import { at, maxBy, sumBy } from "@/lib/engine/core/list";
import { pick, type Rng } from "@/lib/engine/core/rng";
import { buildWith, buildWithout, cardAfter } from "@/lib/engine/resonance/ascent/flow";
import { cardsFor, sellAction, takeAction, choiceRefusal } from "@/lib/engine/resonance/ascent/legality";
import { freeSlots, lawOf, perkOf, targetOf } from "@/lib/engine/resonance/ascent/trials";
import type {
  AscentAction,
  AscentOption,
  AscentView,
  Build,
  Gain,
  TakeAction,
} from "@/lib/engine/resonance/ascent/types";
import { engravingOf, type CardId } from "@/lib/engine/resonance/cards";
import { planesFor } from "@/lib/engine/resonance/trial/rotation";
import type { Law, Perk } from "@/lib/engine/resonance/trial/terms";
import type { Learned } from "./learned";
import { Appraiser, DEEDS_A_TRIAL, type Shortlists } from "./strength";

/** Worths are logarithms of a trial's score. This is a credit's, while there are shops to come. */
const CREDIT = 0.014;
/** A trial's score, in best formations of a typical hand. */
const FORMATIONS_A_TRIAL = 3.4;
/** A law is taken on early if the build looks this far ahead of its target. */
const SAFE_MARGIN = 1.7;
/** A swap of relics must be clearly better, since a few hands judge it. */
const SWAP_MARGIN = 0.1;
/** The chance that a card is played in a trial, times the size of the deck. */
const CARDS_A_FORMATION = 5;

/** Every way to take an option, with each card and plane that it could be used with. */
function waysToTake(view: AscentView, index: number): TakeAction[] {
  const [gain] = at(at(view.scenes, 0).options, index).gains;
  const cards = cardsFor(view, gain);
  if (!cards) return [takeAction(view, index)];
  return cards.flatMap((card) =>
    gain?.kind === "rotate"
      ? planesFor([card]).map((plane) => takeAction(view, index, card, plane))
      : takeAction(view, index, card),
  );
}

/** Any open option as likely as any other. */
export function chooseAtRandom(view: AscentView, rng: Rng): AscentAction {
  const open = at(view.scenes, 0).options.flatMap((option, index) =>
    choiceRefusal(view, option) ? [] : index,
  );
  return pick(rng, waysToTake(view, pick(rng, open)));
}

export interface Shopper {
  learned: Learned;
  /** How many sample hands it rates a build with. */
  hands: number;
  /** A taste in cards to follow in place of its own judgement, as a score for each. */
  taste?: (card: CardId) => number;
}

interface Choice {
  action: AscentAction;
  worth: number;
}

function perksWorth({ worth }: Learned, perks: Law["perks"] = {}): number {
  return sumBy(Object.entries(perks), ([perk, amount]) => (worth[perk] ?? 0) * amount);
}

/** The logarithm of what a build should score in a trial, over its target. */
export function marginOf(
  view: Pick<AscentView, "config" | "build">,
  trial: number,
  law: Law | null,
  { learned, hands }: Shopper,
): number {
  const appraiser = new Appraiser(view, trial, hands);
  const score = appraiser.score(view.build, appraiser.shortlists(view.build, law), law);
  // The sample hands already show a smaller formation.
  const perks = sumBy(
    [...view.build.relics.map(({ relic }) => relic), { perks: { ...law?.perks, formation: 0 } }],
    (source) => perksWorth(learned, source.perks),
  );
  return naturalLog((FORMATIONS_A_TRIAL * score) / targetOf(view, trial, law)) + perks;
}

/** Targets grow faster than builds, so the harshest law that is safe now is best got over with. */
function chooseRoute(view: AscentView, shopper: Shopper): AscentAction {
  const ways = at(view.scenes, 0).options.map(({ gains: [gain] }, index) => ({
    index,
    margin:
      gain?.kind === "travel" ? marginOf(view, view.results.length + 1, lawOf(view, gain.cell), shopper) : 0,
  }));
  const safe = ways.filter(({ margin }) => margin > naturalLog(SAFE_MARGIN));
  return takeAction(
    view,
    (safe.length > 0 ? maxBy(safe, ({ margin }) => -margin) : maxBy(ways, ({ margin }) => margin)).index,
  );
}

class Visit {
  private readonly appraiser: Appraiser;
  private readonly lists: Shortlists;
  private readonly present: number;
  private readonly rateCard: (card: CardId) => number;

  constructor(
    private readonly view: AscentView,
    private readonly shopper: Shopper,
  ) {
    const { build } = view;
    this.appraiser = new Appraiser(view, view.results.length, shopper.hands);
    this.lists = this.appraiser.shortlists(build);
    this.present = this.worthOf(build, this.lists);
    this.rateCard = this.appraiser.cardRater(build, this.lists);
  }

  /** Savings earn interest, and are worth nothing after the last shop. */
  private creditsWorth(build: Build): number {
    const shops = this.appraiser.trialsLeft - 1;
    const run = { ...this.view, build };
    const perk = (name: Perk): number => perkOf(run, name);
    const interest = Math.min(
      build.credits / this.view.config.content.numbers.creditsForInterest,
      perk("interest"),
    );
    const income = perk("bounty") + DEEDS_A_TRIAL["spare-turn"] * perk("spareTurn") + interest;
    return CREDIT * (Math.min(1, shops / 3) * build.credits + Math.min(shops, 3) * income);
  }

  private worthOf(build: Build, lists: Shortlists): number {
    const perks = sumBy(build.relics, ({ relic }) => perksWorth(this.shopper.learned, relic.perks));
    return (
      naturalLog(this.appraiser.score(this.appraiser.grown(build, lists), lists)) +
      perks +
      this.creditsWorth(build)
    );
  }

  /** With no room, the first step is to sell the relic that would be missed least. */
  private relicChoices(index: number, gain: Gain, price: number | undefined): Choice[] {
    const { view } = this;
    const sales = freeSlots(view) > 0 ? [null] : view.build.relics.map(({ relic }) => relic.id);
    const ways = sales
      .map((sold) => ({
        sold,
        build: buildWith({ ...view, build: sold ? buildWithout(view, sold) : view.build }, gain, {}, price),
      }))
      .filter(({ build }) => build.credits >= 0);
    if (ways.length === 0) return [];
    const found = this.appraiser.shortlists(
      this.appraiser.grown(buildWith(view, gain, {}, price), this.lists),
    );
    const lists = found.map((picks, hand) => [at(picks, 0), ...at(this.lists, hand)]);
    return ways.map(({ sold, build }) => ({
      action: sold ? sellAction(view, sold) : takeAction(view, index),
      worth: this.worthOf(build, lists) - this.present - (sold ? SWAP_MARGIN : 0),
    }));
  }

  private cardChoices(index: number, gain: Gain, price: number | undefined): Choice[] {
    const { view, shopper } = this;
    const { deck } = view.build;
    const rate = gain.kind === "engraving" ? this.rateCard : (shopper.taste ?? this.rateCard);
    const mean = sumBy(deck, rate) / deck.length;
    const worthOf = (card: CardId | undefined): number => {
      if (!card) return 0;
      const engraving = view.config.content.engravings.find(({ id }) => id === engravingOf(card));
      const pay = sumBy(engraving?.boons ?? [], ({ gives, amount }) => (gives === "credits" ? amount : 0));
      const income = (CREDIT * pay * (this.appraiser.trialsLeft - 2)) / 2;
      return (
        ((rate(card) / mean - 1) * CARDS_A_FORMATION) / deck.length +
        (shopper.learned.worth[engraving?.trait ?? ""] ?? 0) +
        income
      );
    };
    const paid = { ...buildWith(view, gain, {}, price), deck };
    const sideEffects = this.worthOf(paid, this.lists) - this.present;
    return waysToTake(view, index).map((action) => ({
      action,
      worth:
        sideEffects +
        worthOf(gain.kind === "card" ? gain.card : cardAfter(gain, action)) -
        worthOf(action.card),
    }));
  }

  choicesFor(option: AscentOption, index: number): Choice[] {
    const { view } = this;
    const {
      gains: [gain],
      price,
    } = option;
    if (!gain) return [{ action: takeAction(view, index), worth: 0 }];
    const refusal = choiceRefusal(view, option)?.code;
    if (gain.kind === "relic")
      return option.taken || refusal === "owned" ? [] : this.relicChoices(index, gain, price);
    if (refusal) return [];
    if (gain.kind !== "restock") return this.cardChoices(index, gain, price);
    const { grades } = view.config.content.numbers;
    const reserve = this.appraiser.trialsLeft > 2 ? grades.rare.price + 4 : grades.common.price;
    return view.build.credits - (price ?? 0) >= reserve
      ? [{ action: takeAction(view, index), worth: 0.001 }]
      : [];
  }
}

export function chooseForBuild(view: AscentView, shopper: Shopper): AscentAction {
  const { kind, options } = at(view.scenes, 0);
  if (kind === "route") return chooseRoute(view, shopper);
  const visit = new Visit(view, shopper);
  return maxBy(
    options.flatMap((option, index) => visit.choicesFor(option, index)),
    ({ worth }) => worth,
  ).action;
}
