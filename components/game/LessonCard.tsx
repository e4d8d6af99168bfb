import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import styles from "./lesson.module.css";

interface LessonCardProps {
  /** From 1. */
  step: number;
  steps: number;
  title: string;
  /** Left out when the step ends by doing what it asks. */
  onNext?: () => void;
  onSkip: () => void;
  children: ReactNode;
}

/** One step of a tutorial. It fills the place that the game's layout keeps for it. */
export function LessonCard({ step, steps, title, onNext, onSkip, children }: LessonCardProps): ReactElement {
  return (
    <section aria-label="Tutorial" className={clsx("panel", styles.card)}>
      <div aria-live="polite" className="contents">
        <h2 className={styles.title}>
          {title}
          <span className="eyebrow">
            {step} / {steps}
          </span>
        </h2>
        <p className={styles.text} data-beside-next={onNext !== undefined}>
          {children}
        </p>
      </div>
      <Button tone="ghost" size="sm" aria-label="Skip tutorial" className={styles.skip} onClick={onSkip}>
        Skip<span> tutorial</span>
      </Button>
      {onNext && (
        <Button data-once tone="primary" size="sm" className={styles.next} onClick={onNext}>
          Next
        </Button>
      )}
    </section>
  );
}
