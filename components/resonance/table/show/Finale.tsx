import type { CSSProperties, ReactElement } from "react";
import { CardFace } from "@/components/resonance/CardFace";
import { phaseColour } from "@/components/resonance/PhaseMark";
import { at, range } from "@/lib/engine/core/list";
import { figure } from "@/lib/engine/core/words";
import { tesseractPath } from "@/lib/faces/marks";
import type { Scored } from "@/lib/stores/resonance/show";
import { Figure } from "./Figure";
import styles from "./show.module.css";

const SPARKS = 28;
const TESSERACT = tesseractPath(49);

function titleOf({ cards, change, reckoning }: Scored, target: number): string {
  const times = reckoning ? Math.floor(change / target) : 0;
  if (times > 0) return times > 1 ? `${figure(times)} times the target` : "The whole target";
  return cards.length > 0 ? "Great formation" : "Great score";
}

/** A great score, over the whole table. A press anywhere skips it, and screen readers have it from the log. */
export function Finale({ event, target }: { event: Scored; target: number }): ReactElement {
  const { cards, change, reckoning } = event;
  return (
    <div aria-hidden data-finale className={styles.finale}>
      <svg viewBox="-50 -50 100 100" className={styles.tesseract}>
        <path d={TESSERACT} />
      </svg>
      {range(SPARKS).map((spark) => (
        <span
          key={spark}
          className={styles.spark}
          style={
            {
              "--spark": spark,
              rotate: `${spark / SPARKS}turn`,
              color: cards.length > 0 ? phaseColour(at(cards, spark % cards.length)) : "var(--active)",
            } as CSSProperties
          }
        />
      ))}
      <div className={styles.fan}>
        {cards.map((card, place) => (
          <span key={place} style={{ "--lean": place - (cards.length - 1) / 2 } as CSSProperties}>
            <CardFace card={card} decorative />
          </span>
        ))}
      </div>
      {reckoning && (
        <p className={styles.product}>
          <Figure value={reckoning.points} className="text-points" /> ×{" "}
          <Figure value={reckoning.multiplier} className="text-multiplier" />
        </p>
      )}
      <p className={styles.score}>
        <Figure value={change} />
      </p>
      <p className={styles.title}>{titleOf(event, target)}</p>
    </div>
  );
}
