import type { CSSProperties, ReactElement } from "react";
import { CardFace } from "@/components/resonance/CardFace";
import { phaseColour } from "@/components/resonance/PhaseMark";
import { at, range } from "@/lib/engine/core/list";
import { tesseractPath } from "@/lib/faces/marks";
import type { Scored } from "@/lib/stores/resonance/show";
import { Figure } from "./Figure";
import styles from "./show.module.css";

const SPARKS = 28;
const TESSERACT = tesseractPath(49);

/** A great score, over the whole table. A press anywhere skips it, and screen readers have it from the log. */
export function Finale({ event }: { event: Scored }): ReactElement {
  const { cards, change } = event;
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
              color: phaseColour(at(cards, spark % cards.length)),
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
      <p className={styles.score}>
        <Figure value={change} />
      </p>
      <p className={styles.title}>Great formation</p>
    </div>
  );
}
