import type { ReactElement } from "react";
import { ScoreBreakdown } from "@/components/resonance/ScoreBreakdown";
import { at, sumBy } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { ABILITY_NAMES, spendsHand } from "@/lib/engine/resonance/abilities";
import type { CardId } from "@/lib/engine/resonance/cards";
import { coherenceOf, linksOf, resonanceTier } from "@/lib/engine/resonance/scoring";
import { countedFor, type ScoreStep } from "@/lib/stores/resonance/show";
import { Figure } from "../show/Figure";
import { useTable, type TableModel } from "../table-model";
import styles from "./centre.module.css";

/** The total in large figures, over the parts that make it up. */
export function ScorePanel({ tally }: { tally: Tally }): ReactElement {
  const { view, show, forecast } = useTable();
  const { cards, extras, total } = tally;
  const beat = show?.beat;
  const soFar =
    beat &&
    sumBy(
      show.counted.flatMap(({ steps }) => steps),
      ({ points }) => points,
    );
  const links = view.options.scoring === "standard" ? linksOf(cards).length : 0;
  const keeps =
    forecast && (cards.length > 0 || extras.length > 0) && `Keeps ${counted(forecast.handAfter, "card")}`;

  return (
    <section aria-label="Score of the formation" className={styles.score}>
      <div className={styles.readout}>
        <p className={styles.tier}>{total !== null && resonanceName(cards)}</p>
        <Total points={soFar ?? total ?? 0} />
        {beat ? (
          <p key={show.counted.length} data-beat className={styles.step}>
            {beat.gain} {beat.label}
          </p>
        ) : (
          <p className={styles.notes}>
            {total !== null && links > 0 && <span>{counted(links, "link")}</span>}
            {keeps && <span>{keeps}</span>}
          </p>
        )}
      </div>
      <ScoreBreakdown
        compact
        className={styles.parts}
        cards={total === null ? [] : cards}
        faction={at(view.seats, view.active).faction}
        scoring={view.options.scoring}
        extras={extras}
        soFar={beat ? (part) => countedFor(part, show.counted) : undefined}
      />
    </section>
  );
}

function resonanceName(cards: readonly CardId[]): string | null {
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
  cards: CardId[];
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
    return { cards, extras, total: forecast.total };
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
      return { cards: event.cards, extras, total: event.change };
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
