import type { ReactElement, ReactNode } from "react";
import { ScoreBreakdown } from "@/components/resonance/ScoreBreakdown";
import { at, without } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { ABILITY_NAMES, spendsHand } from "@/lib/engine/resonance/abilities";
import type { CardId } from "@/lib/engine/resonance/cards";
import { coherenceOf, linksOf, resonanceTier, type Score } from "@/lib/engine/resonance/scoring";
import type { Reckoning } from "@/lib/engine/resonance/trial/types";
import { countedFor, countOf, stepsOf, type ScoreStep } from "@/lib/stores/resonance/show";
import { Figure } from "../show/Figure";
import { useTable, type TableModel } from "../table-model";
import styles from "./centre.module.css";

/** The total in large figures, over the parts that make it up. A mode may bring a readout of its own. */
export function ScorePanel({ tally, readout }: { tally: Tally; readout?: ReactNode }): ReactElement {
  const { view, show } = useTable();
  const { cards, extras, parts, total } = tally;
  // A law may cap a part, so what was scored outranks what the cards would earn.
  const scored = (label: string): number =>
    [...(parts ? stepsOf(parts) : []), ...extras].find((step) => step.label === label)?.points ?? 0;
  return (
    <section aria-label="Score of the formation" className={styles.score}>
      {readout ?? <Readout tally={tally} />}
      <ScoreBreakdown
        compact
        className={styles.parts}
        cards={total === null ? [] : cards}
        faction={at(view.seats, view.active).faction}
        scoring={view.options.scoring}
        extras={extras}
        soFar={show?.beat ? (part) => countedFor(part, show.counted) : scored}
      />
    </section>
  );
}

function Readout({ tally: { cards, extras, total } }: { tally: Tally }): ReactElement {
  const { view, show, forecast } = useTable();
  const links = view.options.scoring === "standard" ? linksOf(cards).length : 0;
  const keeps =
    forecast && (cards.length > 0 || extras.length > 0) && `Keeps ${counted(forecast.handAfter, "card")}`;
  return (
    <div className={styles.readout}>
      <p className={styles.tier}>{total !== null && resonanceName(cards)}</p>
      <Total points={show?.beat ? countOf(show.counted).total : (total ?? 0)} />
      {show?.beat ? (
        <p key={show.counted.length} data-beat className={styles.step}>
          {show.beat.gain} {show.beat.label}
        </p>
      ) : (
        <p className={styles.notes}>
          {total !== null && links > 0 && <span>{counted(links, "link")}</span>}
          {keeps && <span>{keeps}</span>}
        </p>
      )}
    </div>
  );
}

export function resonanceName(cards: readonly CardId[]): string | null {
  if (cards.length < 2) return null;
  return resonanceTier(coherenceOf(cards).coherence)?.name ?? "Out of phase";
}

function Total({ points }: { points: number }): ReactElement {
  return (
    <p key={points} data-total={points} className={styles.total}>
      <Figure value={points} />
      <span className="sr-only"> points</span>
    </p>
  );
}

/** The formation that the instruments show: the one being picked, or the one played this turn. */
interface Tally {
  /** Without those that a law voids. */
  cards: CardId[];
  parts?: Score;
  reckoning?: Reckoning;
  /** Points from an ability. */
  extras: ScoreStep[];
  /** Null while cards lie on the table unscored. */
  total: number | null;
}

export function tallyOf({ view, log, cue, draft, forecast }: TableModel): Tally {
  if (forecast) {
    const { ability, cards } = draft;
    const extras =
      ability && forecast.abilityPoints !== 0
        ? [{ label: ABILITY_NAMES[ability.id], points: forecast.abilityPoints }]
        : [];
    const { score: parts, reckoning, total } = forecast;
    return { cards: without(cards, reckoning?.voided ?? []), parts, reckoning, extras, total };
  }
  const turn = log.slice(
    Math.max(
      0,
      log.findLastIndex(({ type }) => type === "turn-started"),
    ),
  );
  for (const event of cue ? [...turn, cue.event] : turn) {
    if (event.type === "formation-scored") {
      const extras = event.ability
        ? [{ label: ABILITY_NAMES[event.ability], points: event.abilityPoints }]
        : [];
      const { cards, parts, reckoning, change: total } = event;
      return { cards: without(cards, reckoning?.voided ?? []), parts, reckoning, extras, total };
    }
    if (event.type === "score-changed" && event.cause !== "empathy" && spendsHand(event.cause))
      return {
        cards: [],
        extras: [{ label: ABILITY_NAMES[event.cause], points: event.change }],
        total: event.change,
      };
  }
  const picking = view.choice === null && view.formation.length === 0;
  return { cards: picking ? draft.cards : view.formation, extras: [], total: null };
}
