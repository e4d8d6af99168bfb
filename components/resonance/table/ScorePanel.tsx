import { useEffect, useState, type ReactElement } from "react";
import { ScoreBreakdown } from "@/components/resonance/ScoreBreakdown";
import { at, sumBy } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import type { CardId } from "@/lib/engine/resonance/cards";
import { coherenceOf, linksOf, resonanceTier } from "@/lib/engine/resonance/scoring";
import { scoreSteps, type ScoreStep } from "@/lib/stores/resonance/score-steps";
import styles from "./stage.module.css";
import { useTable } from "./table-model";
import type { Tally } from "./tally";

/** The total in large figures, over the parts that make it up. */
export function ScorePanel({ tally }: { tally: Tally }): ReactElement {
  const { view, cue, forecast } = useTable();
  const { cards, extras, total } = tally;
  const counting = cue?.event.type === "formation-scored" ? scoreSteps(cue.event) : null;
  const links = view.options.scoring === "standard" ? linksOf(cards).length : 0;
  const keeps =
    forecast && (cards.length > 0 || extras.length > 0) && `Keeps ${counted(forecast.handAfter, "card")}`;

  return (
    <section aria-label="Score of the formation" className={styles.score}>
      <div className={styles.readout}>
        <p>{total !== null && resonanceName(cards)}</p>
        {cue && counting ? (
          <Counting key={cue.key} steps={counting} durationMs={cue.leadMs} />
        ) : (
          <>
            <Total points={total ?? 0} />
            <p className={styles.notes}>
              {total !== null && links > 0 && <span>{counted(links, "link")}</span>}
              {keeps && <span>{keeps}</span>}
            </p>
          </>
        )}
      </div>
      <ScoreBreakdown
        compact
        className={styles.parts}
        cards={total === null ? [] : cards}
        faction={at(view.seats, view.active).faction}
        scoring={view.options.scoring}
        extras={extras}
        stepMs={cue && counting ? cue.leadMs / counting.length : undefined}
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
      {points}
      <span className="sr-only"> points</span>
    </p>
  );
}

/** Adds the parts one at a time, in step with their ticks. */
function Counting({ steps, durationMs }: { steps: ScoreStep[]; durationMs: number }): ReactElement {
  const [shown, setShown] = useState(1);
  const { length } = steps;
  useEffect(() => {
    const timer = setInterval(() => setShown((count) => Math.min(length, count + 1)), durationMs / length);
    return () => clearInterval(timer);
  }, [durationMs, length]);

  const { label, points } = at(steps, shown - 1);
  return (
    <>
      <Total points={sumBy(steps.slice(0, shown), (step) => step.points)} />
      <p key={label} className={styles.step}>
        +{points} {label}
      </p>
    </>
  );
}
