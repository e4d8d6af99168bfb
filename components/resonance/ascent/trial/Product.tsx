import type { ReactElement } from "react";
import { Tip } from "@/components/ui/Tip";
import { sumBy } from "@/lib/engine/core/list";
import { counted, figure } from "@/lib/engine/core/words";
import { describeAmount } from "@/lib/engine/resonance/trial/text";
import { countOf, firingBeat, type Beat } from "@/lib/stores/resonance/show";
import { resonanceName, tallyOf } from "../../table/centre/ScorePanel";
import { Figure } from "../../table/show/Figure";
import styles from "./trial.module.css";
import { useTrial } from "./use-trial";

const NOTHING = { points: 0, multiplier: 1, total: 0 };

/** "+2 multiplier", "+30 points", "×1.5". */
export function describeGain({ firing, gain }: Beat): string {
  return firing ? describeAmount(firing.gives, firing.amount) : gain;
}

/** Points times multiplier, as the picks would score or as far as the count has got. A press lists what fires. */
export function Product(): ReactElement {
  const table = useTrial();
  const { view, show, forecast } = table;
  const { cards, parts, extras, reckoning } = tallyOf(table);
  const { points, multiplier, total } = show?.beat ? countOf(show.counted) : (reckoning ?? NOTHING);
  const notes = reckoning && [
    resonanceName(cards),
    forecast && `Keeps ${counted(forecast.handAfter, "card")}`,
  ];

  const ledger = (
    <>
      <p className="text-muted">A formation scores its points times its multiplier, rounded down.</p>
      {reckoning && (
        <dl className="mt-1 grid grid-cols-[1fr_auto] gap-x-4 [&>dd]:text-right">
          <dt>Formation</dt>
          <dd className="text-points">
            {counted((parts?.total ?? 0) + sumBy(extras, (one) => one.points), "point")}
          </dd>
          {reckoning.firings.flatMap((firing, index) => {
            const beat = firingBeat(firing, view.trial);
            return [
              <dt key={`name-${index}`}>{beat.label}</dt>,
              <dd key={index} data-kind={beat.kind} className={styles.tinted}>
                {describeGain(beat)}
              </dd>,
            ];
          })}
        </dl>
      )}
    </>
  );
  return (
    <div className={styles.readout}>
      <Tip openOnTap content={ledger}>
        <button
          type="button"
          aria-label={`${counted(points, "point")} times ${figure(multiplier)} makes ${figure(total)}`}
          data-total={total}
          data-idle={!reckoning}
          className={styles.product}
        >
          <span key={`points-${points}`} data-kind="points" className={styles.factor}>
            <Figure value={points} />
          </span>
          ×
          <span key={`multiplier-${multiplier}`} data-kind="multiplier" className={styles.factor}>
            <Figure value={multiplier} />
          </span>
          <span className={styles.equals}>=</span>
          <span key={total} className={styles.total}>
            <Figure value={total} />
          </span>
        </button>
      </Tip>
      {show?.beat ? (
        <p key={show.counted.length} data-beat data-kind={show.beat.kind} className={styles.beat}>
          {show.beat.label} {describeGain(show.beat)}
        </p>
      ) : (
        <p className={styles.notes}>{notes?.map((note) => note && <span key={note}>{note}</span>)}</p>
      )}
    </div>
  );
}
