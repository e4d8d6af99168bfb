import { at } from "@/lib/engine/core/list";
import { boostPoints } from "../boosts";
import type { CardId } from "../cards";
import { RESONANCE_TIERS, SCORE_PARTS, scoreCards, type Score } from "../scoring";
import type { PublicState } from "../table";
import type { AbilityId } from "../types";
import { holds, matches, measure, type Moment, type Piece } from "./measures";
import type { Boon, Deed, Law } from "./terms";
import type { Firing, HeldRelic, Reckoning, Trial } from "./types";

/** Together they keep every score a safe integer, whatever a record's content says. */
const [MOST_POINTS, MOST_TENTHS] = [10_000_000, 100_000_000];
const MOST_REPEATS = 50;
/** By the points of a formation's resonance part. */
const RESONANCE_POINTS = [0, ...RESONANCE_TIERS.map(({ points }) => points).reverse()];

/** The table at which a formation is scored. */
export type TrialTable = Pick<PublicState, "abilities" | "turn" | "seats"> & { trial: Trial };

export interface Play {
  played: readonly Piece[];
  kept: readonly Piece[];
  ability: AbilityId | null;
  /** What an ability scores in place of a formation. */
  gain?: number;
}

/** A play as the usual scoring sees it under the law, before anything fires. */
export interface Reading extends Moment {
  parts: Score;
  abilityPoints: number;
}

export function readPlay(
  { trial, seats, abilities, turn }: TrialTable,
  { played: all, kept, ability, gain = 0 }: Play,
): Reading {
  const { faction, lastFormation: previous } = at(seats, 0);
  const only = trial.law?.only;
  const played = only ? all.filter((piece) => matches(only, piece, all)) : all;
  const cards = played.map(({ card }) => card);
  const parts = scoreCards(cards, faction, "standard");
  if (trial.law) cap(parts, trial.law);
  return {
    trial,
    played,
    kept,
    previous,
    turn,
    usedAbility: ability !== null,
    resonance: RESONANCE_POINTS.findLastIndex((points) => points <= parts.resonance),
    parts,
    abilityPoints: gain + (ability ? boostPoints(ability, cards, parts, abilities) : 0),
  };
}

function cap(parts: Score, { caps, resonance }: Law): void {
  if (!caps && resonance === undefined) return;
  parts.resonance = Math.min(parts.resonance, RESONANCE_POINTS[resonance ?? Infinity] ?? Infinity);
  parts.total = 0;
  for (const part of SCORE_PARTS) {
    parts[part] = Math.min(parts[part], caps?.[part] ?? Infinity);
    parts.total += parts[part];
  }
}

/** A relic's charges once this formation is scored. It fires with those. */
export function chargesAfter({ relic: { grows }, charges }: HeldRelic, moment: Moment): number {
  if (grows?.on !== "formation") return charges;
  if (!holds(grows.if, moment, charges)) return grows.resets ? 0 : charges;
  return charges + (grows.per ? measure(grows.per, moment, 0) : 1);
}

export function charged(relics: readonly HeldRelic[], deed: Deed, times = 1): HeldRelic[] {
  return relics.map((held) =>
    held.relic.grows?.on === deed ? { ...held, charges: held.charges + times } : held,
  );
}

function isFactor({ gives }: Boon): boolean {
  return gives === "times" || gives === "scale";
}

/** A score being worked out. Search leaves out the firings. */
class Tally {
  tenths = 10;

  constructor(
    public points: number,
    private readonly firings?: Firing[],
  ) {}

  fire(
    boons: readonly Boon[] | undefined,
    factors: boolean,
    moment: Moment,
    charges: number,
    kind: Firing["source"]["kind"],
    id: string,
    card?: CardId,
  ): void {
    if (!boons) return;
    for (const boon of boons) {
      if (isFactor(boon) !== factors) continue;
      if (!holds(boon.if, moment, charges)) continue;
      const count = boon.per ? measure(boon.per, moment, charges) : 1;
      if (count <= 0) continue;
      const amount = this.take(boon, count);
      this.firings?.push({
        source: card ? { kind: "engraving", id, card } : { kind: kind as "law" | "relic", id },
        gives: boon.gives === "scale" ? "times" : boon.gives,
        amount,
        points: this.points,
        multiplier: this.tenths / 10,
      });
    }
  }

  /** Returns what was added, or the factor. */
  private take({ gives, amount }: Boon, count: number): number {
    const tenths = Math.round(amount * 10);
    if (gives === "points" || gives === "credits") {
      const added = Math.trunc((tenths * count) / 10);
      if (gives === "points") this.points = within(this.points + added, MOST_POINTS);
      return added;
    }
    if (gives === "mult") {
      this.tenths = within(this.tenths + tenths * count, MOST_TENTHS);
      return (tenths * count) / 10;
    }
    const factor = gives === "scale" ? 10 + tenths * count : compounded(tenths, count);
    this.tenths = within(Math.floor((this.tenths * factor) / 10), MOST_TENTHS);
    return factor / 10;
  }

  get total(): number {
    return Math.floor((this.points * this.tenths) / 10);
  }
}

function within(amount: number, most: number): number {
  return Math.max(0, Math.min(amount, most));
}

/** In tenths, rounded at each step as a player would see it, and without `Math.pow`, which engines round differently. */
function compounded(tenths: number, count: number): number {
  let factor = 10;
  for (let step = 0; step < Math.min(count, MOST_REPEATS); step++)
    factor = within(Math.round((factor * tenths) / 10), MOST_TENTHS);
  return factor;
}

function fireEngravings(tally: Tally, reading: Reading, fromHand: boolean, factors: boolean): void {
  for (const piece of fromHand ? reading.kept : reading.played) {
    if (piece.engraving === null) continue;
    const engraving = reading.trial.engravings.find(({ id }) => id === piece.engraving);
    if (!engraving || (engraving.trait === "kept") !== fromHand) continue;
    if (!engraving.boons?.some((boon) => isFactor(boon) === factors)) continue;
    const { trial, kept, resonance, previous, turn, usedAbility } = reading;
    const alone = { trial, played: [piece], kept, resonance, previous, turn, usedAbility };
    tally.fire(engraving.boons, factors, alone, 0, "engraving", engraving.id, piece.id);
  }
}

/** All that adds fires before all that multiplies, so the order of the relics never costs a point. */
function tallyUp(reading: Reading, firings?: Firing[]): Tally {
  const { relics, law } = reading.trial;
  const tally = new Tally(reading.parts.total + reading.abilityPoints, firings);
  for (const factors of [false, true]) {
    fireEngravings(tally, reading, false, factors);
    fireEngravings(tally, reading, true, factors);
    for (const held of relics)
      tally.fire(held.relic.boons, factors, reading, chargesAfter(held, reading), "relic", held.relic.id);
    if (law) tally.fire(law.boons, factors, reading, 0, "law", law.id);
  }
  return tally;
}

/** The score alone, for search. */
export function totalOf(reading: Reading): number {
  return tallyUp(reading).total;
}

export function reckon(reading: Reading, { played }: Play): Reckoning {
  const firings: Firing[] = [];
  const { points, tenths, total } = tallyUp(reading, firings);
  const voided = played.filter((piece) => !reading.played.includes(piece)).map(({ id }) => id);
  return { voided, firings, points, multiplier: tenths / 10, total };
}
