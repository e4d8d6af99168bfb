import { at, range, sumBy, without } from "@/lib/engine/core/list";
import { capitalised, figure, signed } from "@/lib/engine/core/words";
import { ABILITY_NAMES } from "@/lib/engine/resonance/abilities";
import { cardOf, type CardId } from "@/lib/engine/resonance/cards";
import { explainScore } from "@/lib/engine/resonance/explain";
import { linksOf, POINTS, SCORE_PARTS, type Score, type Scoring } from "@/lib/engine/resonance/scoring";
import type { Firing, Trial } from "@/lib/engine/resonance/trial/types";
import type { ResonanceEvent, ResonanceView } from "@/lib/engine/resonance/types";
import type { Pace } from "@/lib/stores/playback";

export type Scored = Extract<ResonanceEvent, { type: "formation-scored" }>;

export interface ScoreStep {
  label: string;
  points: number;
}

/** One thing that fires while a formation is counted. */
export interface Beat {
  kind: "card" | "void" | "points" | "multiplier" | "credits";
  label: string;
  /** "+13", "×2". */
  gain: string;
  /** The cards that fire, by their places in the formation. */
  places: number[];
  /** What it adds to the parts of the score. */
  steps: ScoreStep[];
  /** In a trial: the engraving, relic or law behind it, with the totals that result. */
  firing?: Firing;
}

/** How a score is shown: its beats share the lead, and a great one fills the screen for the hold. */
export interface Show extends Pace {
  beats: Beat[];
  great: boolean;
}

const PART_MS = 300;
const GREAT_BEAT_MS = 230;
const TRIAL_BEAT_MS = 160;
/** A firing has a name to be read, so it lasts as long as this many other beats. */
const FIRING_BEATS = 2.5;
const LONGEST_COUNT_MS = 6500;
const FINALE_MS = 1700;
/** About one formation in seven of the normal NPC's reaches these. */
const GREAT_SCORE: Record<Scoring, number> = { standard: 125, geometric: 175 };
const GREAT_SHARE_OF_TARGET = 0.7;

export function stepsOf(parts: Score): ScoreStep[] {
  return SCORE_PARTS.map((part) => ({ label: capitalised(part), points: parts[part] }));
}

/** The parts that earned something, in the order they are counted up. */
function scoreSteps({ parts, ability, abilityPoints }: Scored): ScoreStep[] {
  const boost = ability ? [{ label: ABILITY_NAMES[ability], points: abilityPoints }] : [];
  return [...stepsOf(parts), ...boost].filter(({ points }) => points > 0);
}

/** Cards, then links, then whatever else each part holds. */
function formationBeats(event: Scored, view: ResonanceView): Beat[] {
  const { cards } = event;
  const { scoring } = view.options;
  const counting = without(cards, event.reckoning?.voided ?? []);
  const counts = (card: CardId, place: number): boolean =>
    cards.slice(0, place).filter((id) => id === card).length < counting.filter((id) => id === card).length;
  const placesOf = (firing: readonly CardId[]): number[] =>
    range(cards.length).filter((place) => {
      const card = at(cards, place);
      return counts(card, place) && firing.some((id) => cardOf(id) === cardOf(card));
    });

  // A law may cap a part, so no beat takes more than is left of it.
  const left = new Map(scoreSteps(event).map(({ label, points }) => [label, points]));
  const take = (label: string, most: number): ScoreStep => {
    const points = Math.min(most, left.get(label) ?? 0);
    left.set(label, (left.get(label) ?? 0) - points);
    return { label, points };
  };
  const beat = (kind: Beat["kind"], label: string, places: number[], steps: ScoreStep[]): Beat => ({
    kind,
    label,
    gain: kind === "void" ? "Void" : signed(sumBy(steps, ({ points }) => points)),
    places,
    steps,
  });

  const cardBeats = cards.map((card, place) => {
    const { label, value } = cardOf(card);
    return counts(card, place)
      ? beat("card", label, [place], [take("Base", value)])
      : beat("void", label, [place], []);
  });
  const links = scoring === "standard" ? linksOf(counting) : [];
  const linkBeats = links.map((link) =>
    beat("points", "Link", placesOf(link), [
      take("Cluster", POINTS.clusterPerLink),
      take("Chain", POINTS.chainPerLink),
    ]),
  );
  const parts = explainScore(counting, at(view.seats, event.seat).faction, scoring);
  const rest = scoreSteps(event).map(({ label, points }) => {
    const step = take(label, points);
    // A part's links come first among its reasons.
    const reasons = parts
      .find((part) => part.label === label)
      ?.reasons.slice(step.points < points ? links.length : 0);
    return beat("points", label, placesOf(reasons?.flatMap((reason) => reason.cards) ?? counting), [step]);
  });
  return [
    ...cardBeats,
    ...[...linkBeats, ...rest].filter(({ steps }) => steps.some(({ points }) => points > 0)),
  ];
}

const FIRING_KINDS = {
  points: "points",
  mult: "multiplier",
  times: "multiplier",
  credits: "credits",
} as const;

/** A firing, in the words and colour that it has in the count and in the preview. */
export function firingBeat(firing: Firing, { law, relics, engravings }: Trial): Beat {
  const { source, gives, amount } = firing;
  const named = { law: law ? [law] : [], relic: relics.map(({ relic }) => relic), engraving: engravings };
  return {
    kind: FIRING_KINDS[gives],
    label: named[source.kind].find(({ id }) => id === source.id)?.name ?? source.id,
    gain: gives === "times" ? `×${figure(amount)}` : signed(amount),
    places: [],
    steps: [],
    firing,
  };
}

function firingBeats({ cards, reckoning }: Scored, trial: Trial): Beat[] {
  const fired: string[] = [];
  return (reckoning?.firings ?? []).map((firing) => {
    const { source, gives } = firing;
    const beat = firingBeat(firing, trial);
    if (source.kind !== "engraving" || firesFromHand(source.id, trial)) return beat;
    // Copies of one card fire in turn.
    const copies = range(cards.length).filter((place) => cards[place] === source.card);
    const earlier = fired.filter((one) => one === source.card + gives).length;
    fired.push(source.card + gives);
    return { ...beat, places: [at(copies, earlier % copies.length)] };
  });
}

function firesFromHand(engraving: string, { engravings }: Trial): boolean {
  return engravings.some(({ id, trait }) => id === engraving && trait === "kept");
}

/** What these beats add to one part of the score. */
export function countedFor(part: string, beats: readonly Beat[]): number {
  return sumBy(
    beats.flatMap(({ steps }) => steps),
    ({ label, points }) => (label === part ? points : 0),
  );
}

/** Where the count stands after these beats. */
export function countOf(beats: readonly Beat[]): { points: number; multiplier: number; total: number } {
  const steps = beats.flatMap((beat) => beat.steps);
  const { points, multiplier } = beats.at(-1)?.firing ?? {
    points: sumBy(steps, (step) => step.points),
    multiplier: 1,
  };
  return { points, multiplier, total: Math.floor((points * Math.round(multiplier * 10)) / 10) };
}

/** How long these beats take, with a plain one as 1. */
export function lengthOf(beats: readonly Beat[]): number {
  return sumBy(beats, ({ firing }) => (firing ? FIRING_BEATS : 1));
}

/** In a race, only the viewer's own great formation is given more time than its parts take. */
export function showOf(event: Scored, view: ResonanceView): Show {
  const { trial, options } = view;
  const beats = [...formationBeats(event, view), ...(trial ? firingBeats(event, trial) : [])];
  const own = event.seat === view.viewer;
  const great =
    own && event.change >= (trial ? options.target * GREAT_SHARE_OF_TARGET : GREAT_SCORE[options.scoring]);
  const holdMs = great ? FINALE_MS : own ? 750 : 1000;
  if (!great && !trial) return { beats, great, leadMs: PART_MS * scoreSteps(event).length, holdMs };
  const leadMs = Math.min(LONGEST_COUNT_MS, (trial ? TRIAL_BEAT_MS : GREAT_BEAT_MS) * lengthOf(beats));
  return { beats, great, leadMs, holdMs };
}
