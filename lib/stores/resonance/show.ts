import { at, range, sumBy } from "@/lib/engine/core/list";
import { capitalised, signed } from "@/lib/engine/core/words";
import { ABILITY_NAMES } from "@/lib/engine/resonance/abilities";
import { cardOf, type CardId } from "@/lib/engine/resonance/cards";
import { explainScore } from "@/lib/engine/resonance/explain";
import { linksOf, POINTS, SCORE_PARTS, type Scoring } from "@/lib/engine/resonance/scoring";
import type { ResonanceEvent, ResonanceView } from "@/lib/engine/resonance/types";
import type { Pace } from "@/lib/stores/playback";

export type Scored = Extract<ResonanceEvent, { type: "formation-scored" }>;

export interface ScoreStep {
  label: string;
  points: number;
}

/** One thing that fires while a formation is counted. */
export interface Beat {
  kind: "card" | "points" | "multiplier";
  label: string;
  /** "+13", "×2". */
  gain: string;
  /** The cards that fire, by their places in the formation. */
  places: number[];
  /** What it adds to the parts of the score. */
  steps: ScoreStep[];
}

/** How a score is shown: its beats share the lead, and a great one fills the screen for the hold. */
export interface Show extends Pace {
  beats: Beat[];
  great: boolean;
}

const PART_MS = 300;
const GREAT_BEAT_MS = 230;
const FINALE_MS = 1700;
/** About one formation in seven of the normal NPC's reaches these. */
const GREAT_SCORE: Record<Scoring, number> = { standard: 125, geometric: 175 };

/** The parts that earned something, in the order they are counted up. */
export function scoreSteps({ parts, ability, abilityPoints }: Scored): ScoreStep[] {
  const steps = SCORE_PARTS.map((part) => ({ label: capitalised(part), points: parts[part] }));
  if (ability) steps.push({ label: ABILITY_NAMES[ability], points: abilityPoints });
  return steps.filter(({ points }) => points > 0);
}

/** Cards, then links, then whatever else each part holds. */
function formationBeats(event: Scored, view: ResonanceView): Beat[] {
  const { cards } = event;
  const { scoring } = view.options;
  const placesOf = (firing: readonly CardId[]): number[] =>
    range(cards.length).filter((place) => firing.includes(at(cards, place)));
  const beat = (kind: Beat["kind"], label: string, places: number[], steps: ScoreStep[]): Beat => ({
    kind,
    label,
    gain: signed(sumBy(steps, ({ points }) => points)),
    places,
    steps,
  });
  const links = scoring === "standard" ? linksOf(cards) : [];
  const perLink = [
    { label: "Cluster", points: POINTS.clusterPerLink },
    { label: "Chain", points: POINTS.chainPerLink },
  ];
  const first = [
    ...cards
      .map(cardOf)
      .map(({ label, value }, place) => beat("card", label, [place], [{ label: "Base", points: value }])),
    ...links.map((link) => beat("points", "Link", placesOf(link), perLink)),
  ];
  const parts = explainScore(cards, at(view.seats, event.seat).faction, scoring);
  const rest = scoreSteps(event).flatMap(({ label, points }) => {
    const left = points - countedFor(label, first);
    // A part's links come first among its reasons.
    const reasons = parts
      .find((part) => part.label === label)
      ?.reasons.slice(left < points ? links.length : 0);
    const firing = reasons?.flatMap((reason) => reason.cards) ?? cards;
    return left > 0 ? [beat("points", label, placesOf(firing), [{ label, points: left }])] : [];
  });
  return [...first, ...rest];
}

/** What these beats add to one part of the score. */
export function countedFor(part: string, beats: readonly Beat[]): number {
  return sumBy(
    beats.flatMap(({ steps }) => steps),
    ({ label, points }) => (label === part ? points : 0),
  );
}

/** Only the viewer's own great formation is given more time than its parts take. */
export function showOf(event: Scored, view: ResonanceView): Show {
  const beats = formationBeats(event, view);
  const own = event.seat === view.viewer;
  const great = own && event.change >= GREAT_SCORE[view.options.scoring];
  if (great) return { beats, great, leadMs: GREAT_BEAT_MS * beats.length, holdMs: FINALE_MS };
  return { beats, great, leadMs: PART_MS * scoreSteps(event).length, holdMs: own ? 750 : 1000 };
}
