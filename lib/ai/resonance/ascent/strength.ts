import { at, range, sumBy } from "@/lib/engine/core/list";
import { createRng, randomBelow, shuffled } from "@/lib/engine/core/rng";
import { TRIALS } from "@/lib/engine/resonance/ascent/config";
import { openingTrial, type RunBuild } from "@/lib/engine/resonance/ascent/trials";
import type { Build } from "@/lib/engine/resonance/ascent/types";
import { cardOf, engravingOf, type CardId } from "@/lib/engine/resonance/cards";
import { openingSeat } from "@/lib/engine/resonance/setup";
import type { Piece } from "@/lib/engine/resonance/trial/measures";
import { withTrait } from "@/lib/engine/resonance/trial/moves";
import { picksOf, playOf } from "@/lib/engine/resonance/trial/outlook";
import { chargesAfter, readPlay, totalOf, type TrialTable } from "@/lib/engine/resonance/trial/reckon";
import type { Deed, Law } from "@/lib/engine/resonance/trial/terms";
import type { HeldRelic } from "@/lib/engine/resonance/trial/types";
import { sizeOf } from "./plans";

const HAND = 7;
/** How many of each hand's best formations are kept, to compare builds that differ little. */
const SHORTLIST = 3;
/** How often a pilot does each thing in a trial. */
export const DEEDS_A_TRIAL: Record<Deed, number> = {
  formation: 2.6,
  rotation: 1.6,
  "spare-turn": 1.5,
  purchase: 2,
  removal: 0.3,
};
/** A relic that grows is judged as it will be after this many trials, or half of those left. */
const HORIZON = 3;

/** A hand from the deck at some moment of a trial. */
interface Sample {
  hand: Piece[];
  turn: number;
  rotations: number;
  seats: TrialTable["seats"];
}

/** For each sample, some formations as bits. */
export type Shortlists = number[][];

/** Rates builds by what they score from a few typical hands of one deck. It is the same for all of one shop. */
export class Appraiser {
  private readonly samples: Sample[];
  readonly trialsLeft: number;

  constructor(
    private readonly run: RunBuild,
    trial: number,
    hands: number,
  ) {
    const rng = createRng("hands", String(trial));
    this.trialsLeft = TRIALS - trial;
    this.samples = range(hands).map((index) => {
      const deck = shuffled(rng, run.build.deck);
      const turn = at([2, 3, 1, 4, 3, 5], index % 6);
      const rotations = Math.min(turn, index % 3);
      const hand = deck.slice(0, HAND).map((id, place) => ({
        id,
        card: cardOf(id),
        engraving: engravingOf(id),
        age: place < HAND - 2 ? Math.min(turn - 1, 1 + randomBelow(rng, 3)) : 0,
        turned: place < Math.min(rotations * 2, 1 + (index % 2)),
      }));
      const lastFormation = turn > 1 ? deck.slice(HAND, HAND + 3) : [];
      return { hand, turn, rotations, seats: [{ ...openingSeat(run.config.faction), lastFormation }] };
    });
  }

  private tablesFor(build: Build, law: Law | null): TrialTable[] {
    const { abilities, trial } = openingTrial({ ...this.run, build }, 0, law);
    return this.samples.map(({ turn, rotations, seats }) => ({
      abilities,
      turn: Math.min(turn, trial.limits.turns),
      seats,
      trial: { ...trial, rotations: Math.min(rotations, trial.limits.rotations) },
    }));
  }

  /** Each hand's best formations for this build, best first. Smaller ones are tried by dropping cards from the best. */
  shortlists(build: Build, law: Law | null = null): Shortlists {
    return this.tablesFor(build, law).map((table, index) => {
      const { hand } = at(this.samples, index);
      const ranked = (sets: number[]): { picks: number; score: number }[] =>
        sets
          .map((picks) => ({ picks, score: totalOf(readPlay(table, playOf(hand, picks))) }))
          .sort((a, b) => b.score - a.score);
      const most = Math.min(table.trial.limits.formation, hand.length);
      const found = ranked(picksOf(hand.length, most).filter((picks) => sizeOf(picks) === most));
      for (let { picks } = at(found, 0); sizeOf(picks) > 2;) {
        const smaller = range(hand.length).flatMap((place) =>
          (picks >> place) & 1 ? picks ^ (1 << place) : [],
        );
        found.push(at(ranked(smaller), 0));
        ({ picks } = at(found, found.length - 1));
      }
      return found
        .sort((a, b) => b.score - a.score)
        .slice(0, SHORTLIST)
        .map(({ picks }) => picks);
    });
  }

  /** The mean score of the best listed formation. */
  score(build: Build, lists: Shortlists, law: Law | null = null): number {
    const tables = this.tablesFor(build, law);
    const best = this.samples.map(({ hand }, index) =>
      Math.max(...at(lists, index).map((picks) => totalOf(readPlay(at(tables, index), playOf(hand, picks))))),
    );
    return 1 + sumBy(best, (score) => score) / best.length;
  }

  /** The build with the charges that its relics can be expected to gain. */
  grown(build: Build, lists: Shortlists): Build {
    if (!build.relics.some(({ relic }) => relic.grows)) return build;
    const tables = this.tablesFor(build, null);
    const moments = this.samples.map(({ hand }, index) =>
      readPlay(at(tables, index), playOf(hand, at(at(lists, index), 0))),
    );
    const grow = (held: HeldRelic): HeldRelic => {
      const { grows } = held.relic;
      if (!grows) return held;
      const each =
        grows.on === "formation"
          ? sumBy(moments, (moment) => chargesAfter({ ...held, charges: 0 }, moment)) / moments.length
          : 1;
      const gained = each * DEEDS_A_TRIAL[grows.on] * Math.min(HORIZON, this.trialsLeft / 2);
      return { ...held, charges: Math.round(held.charges + (grows.resets ? gained / 2 : gained)) };
    };
    return { ...build, relics: build.relics.map(grow) };
  }

  /** Gives what any card scores in place of one from each hand's best formation, or else kept beside it. */
  cardRater(build: Build, lists: Shortlists): (card: CardId) => number {
    const tables = this.tablesFor(build, null);
    const plays = this.samples.map(({ hand }, index) => playOf(hand, at(at(lists, index), 0)));
    const known = new Map<CardId, number>();
    const rate = (card: CardId): number => {
      const piece = { id: card, card: cardOf(card), engraving: engravingOf(card) };
      const firesFromHand = withTrait([card], this.run.config.content.engravings, "kept").length > 0;
      return sumBy(range(plays.length), (index) => {
        const { played, kept } = at(plays, index);
        const place = index % played.length;
        const { age, turned } = at(played, place);
        const [table, guest] = [at(tables, index), { ...piece, age, turned }];
        const inside = totalOf(readPlay(table, { played: played.with(place, guest), kept, ability: null }));
        if (!firesFromHand) return inside;
        const beside = (other: Piece): number =>
          totalOf(readPlay(table, { played, kept: [other, ...kept], ability: null }));
        return inside + beside(guest) - beside({ ...guest, engraving: null });
      });
    };
    return (card) => {
      const rating = known.get(card) ?? rate(card);
      known.set(card, rating);
      return rating;
    };
  }
}
