import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import { Button } from "@/components/ui/Button";

interface LessonCardProps {
  /** From 1. */
  step: number;
  steps: number;
  title: string;
  /** Left out when the step ends by doing what it asks. */
  onNext?: () => void;
  onSkip: () => void;
  className?: string;
  children: ReactNode;
}

/** One step of a tutorial, shown over the real game. */
export function LessonCard({
  step,
  steps,
  title,
  onNext,
  onSkip,
  className,
  children,
}: LessonCardProps): ReactElement {
  return (
    <section
      aria-label="Tutorial"
      className={clsx(
        "panel z-30 border-warn/60 bg-deep p-3 shadow-[0_0_30px_-10px_var(--color-warn)]",
        className,
      )}
    >
      <div aria-live="polite">
        <h2 className="flex items-baseline justify-between gap-3 font-display font-semibold text-warn">
          {title}
          <span className="eyebrow shrink-0">
            {step} / {steps}
          </span>
        </h2>
        <div className="mt-1 text-sm leading-snug">{children}</div>
      </div>
      <div className="mt-2 flex justify-between gap-2">
        <Button tone="ghost" size="sm" onClick={onSkip}>
          Skip tutorial
        </Button>
        {onNext && (
          <Button tone="primary" size="sm" onClick={onNext}>
            {step === steps ? "Finish" : "Next"}
          </Button>
        )}
      </div>
    </section>
  );
}
