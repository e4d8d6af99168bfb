"use client";

import {
  useEffect,
  useEffectEvent,
  useState,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from "react";
import { createPortal } from "react-dom";
import { playSound, type Sound } from "@/lib/audio/synth";
import { range } from "@/lib/engine/core/list";
import { tesseractPath } from "@/lib/faces/marks";
import { markShown, wasShown } from "@/lib/stores/moments";
import { timeScaleOf, useReducedMotion, useSettings } from "@/lib/stores/settings";
import styles from "./moment.module.css";

const LENGTH_MS = 2300;
const FADE_MS = 250;
const SPARKS = 26;
const TESSERACT = tesseractPath(49);

export interface Scene {
  /** Names what it marks, which is then never marked again. Null for a game that is not kept. */
  occasion: string | null;
  /** `rise` bursts outwards, and `fall` sinks. */
  mood: "rise" | "fall";
  /** A CSS colour. */
  colour: string;
  title: string;
  caption?: string;
  /** It is given a 4:3 box, and may size itself in container units. */
  art: ReactNode;
  sound?: Sound;
}

interface MomentProps {
  /** Null if there is nothing to mark. */
  scene: Scene | null;
  /** What the scene leads to, which must say all that it does. A `Moment` among them plays next. */
  children: ReactNode;
}

/** A short scene over the whole window, which any press skips. At instant speed or with reduced motion there is none. */
export function Moment({ scene, children }: MomentProps): ReactElement {
  const scale = useSettings(timeScaleOf);
  const reduced = useReducedMotion();
  const [stage, setStage] = useState<"playing" | "fading" | "over">(() =>
    scene && scale > 0 && !reduced && !(scene.occasion && wasShown(scene.occasion)) ? "playing" : "over",
  );

  useEffect(() => {
    if (stage === "over") return;
    const [next, wait] =
      stage === "playing" ? (["fading", LENGTH_MS * scale] as const) : (["over", FADE_MS] as const);
    const timer = setTimeout(() => setStage(next), wait);
    return () => clearTimeout(timer);
  }, [stage, scale]);

  const skip = stage === "playing" ? () => setStage("fading") : null;
  return (
    <>
      {stage !== "playing" && children}
      {scene && stage !== "over" && createPortal(<Stage scene={scene} onSkip={skip} />, document.body)}
    </>
  );
}

function Stage({ scene, onSkip }: { scene: Scene; onSkip: (() => void) | null }): ReactElement {
  const { occasion, mood, colour, title, caption, art, sound } = scene;
  const begin = useEffectEvent(() => {
    if (occasion) markShown(occasion);
    if (sound) playSound(sound);
  });
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!onSkip || event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key)) return;
    // The key is spent on the scene, and presses nothing under it.
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) onSkip();
  });
  useEffect(() => {
    begin();
    const listening = new AbortController();
    window.addEventListener("keydown", (event) => onKey(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  return (
    <div
      aria-hidden
      data-moment={mood}
      data-fading={!onSkip}
      className={styles.stage}
      style={{ "--glow": colour, "--fade": `${FADE_MS}ms` } as CSSProperties}
      // Not on a click, which the finger that skipped the last animation would also make.
      onPointerDown={() => onSkip?.()}
    >
      <div className={styles.picture}>
        <span className={styles.rays} />
        <svg viewBox="-50 -50 100 100" className={styles.tesseract}>
          <path d={TESSERACT} />
        </svg>
        <span className={styles.ring} />
        {range(SPARKS).map((spark) => (
          <span
            key={spark}
            className={styles.spark}
            style={{ "--spark": spark, "--lot": ((spark * 7) % 11) / 10 } as CSSProperties}
          />
        ))}
        <div className={styles.art}>{art}</div>
      </div>
      <div className={styles.band}>
        <p className={styles.title} data-long={title.length > 10}>
          {title}
        </p>
        {caption && <p className={styles.caption}>{caption}</p>}
      </div>
      <p className={styles.skip}>Press anywhere to skip</p>
    </div>
  );
}
