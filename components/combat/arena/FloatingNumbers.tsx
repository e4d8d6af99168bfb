"use client";

import clsx from "clsx";
import { type ReactElement, useEffect, useState } from "react";
import type { Seat } from "@/lib/engine/core/contract";
import { type Figure, figuresOf, type Tone } from "./figures";
import { bowOf } from "./layout";
import styles from "./numbers.module.css";
import { percent } from "./placement";
import type { SceneProps } from "./scene-props";

const SHOWN_MS = 1300;
const MOST_SHOWN = 3;
/** Numbers that follow one another take turns among these places, in ems across and down. */
const LANES = ["0 0", "1.3em 1.2em", "-1.3em 0.6em"];

const TONES: Record<Tone, string> = {
  hull: "text-hull",
  shield: "text-shield",
  good: "text-good",
  plain: "text-ink",
};

interface Floater {
  key: number;
  order: number;
  target: Seat;
  figures: Figure[];
}

/** The shown view changes at a cue's impact. Numbers start from that same change, so they appear as the bars move. */
export function FloatingNumbers({ view, cue, frame, nearSeat, reducedMotion }: SceneProps): ReactElement {
  const [seen, setSeen] = useState({ view, cue });
  const [floaters, setFloaters] = useState<Floater[]>([]);
  if (seen.view !== view || seen.cue !== cue) {
    setSeen({ view, cue });
    const event = seen.cue === cue ? cue?.event : undefined;
    const figures = event ? figuresOf(event) : [];
    const last = floaters.at(-1);
    if (cue && event && "target" in event && figures.length > 0 && last?.key !== cue.key) {
      const floater = { key: cue.key, order: last ? last.order + 1 : 0, target: event.target, figures };
      setFloaters([...floaters, floater].slice(-MOST_SHOWN));
    }
  }

  useEffect(() => {
    if (floaters.length === 0) return;
    const timer = setTimeout(() => setFloaters([]), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [floaters]);

  return (
    <>
      {(reducedMotion ? floaters.slice(-1) : floaters).map(({ key, order, target, figures }) => {
        const { x, y } = bowOf(frame, target, nearSeat);
        const style = {
          left: percent(x),
          top: percent(y),
          translate: LANES[order % LANES.length],
          animationDuration: `${SHOWN_MS}ms`,
        };
        return (
          <div
            key={key}
            data-floater
            className={clsx(styles.floater, !reducedMotion && styles.rising, "font-display")}
            style={style}
          >
            {figures.map(({ amount, label, tone }) => (
              <p key={label} className={TONES[tone]}>
                {amount} <small>{label}</small>
              </p>
            ))}
          </div>
        );
      })}
    </>
  );
}
