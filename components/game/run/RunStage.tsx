import clsx from "clsx";
import { GraduationCap } from "lucide-react";
import { createContext, use, useEffect, useRef, useState, type ReactElement, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { zonePicture, type ZoneId } from "@/components/space/pictures";
import type { RulesId } from "@/lib/engine/core/contract";
import { hasLearned } from "@/lib/stores/runs";
import styles from "./run.module.css";

interface RunStageProps {
  zone: ZoneId;
  /** The row along the top. */
  bar: ReactNode;
  /** One `RunScene`. */
  children: ReactNode;
}

const BackdropContext = createContext<HTMLElement | null>(null);

/** What a run is played on between its games: a sky, under a bar. It fills its positioned parent. */
export function RunStage({ zone, bar, children }: RunStageProps): ReactElement {
  const [backdrop, setBackdrop] = useState<HTMLElement | null>(null);
  return (
    <div className={styles.stage}>
      <picture key={zone} className={styles.sky}>
        <source media="(orientation: portrait)" srcSet={zonePicture(zone, "tall")} />
        <img src={zonePicture(zone)} alt="" />
      </picture>
      <div ref={setBackdrop} aria-hidden className="pointer-events-none absolute inset-0 overflow-clip" />
      <div className={styles.bar}>{bar}</div>
      <BackdropContext value={backdrop}>{children}</BackdropContext>
    </div>
  );
}

/** A scene's own scenery, which fills the whole stage in front of the sky. */
export function RunBackdrop({ children }: { children: ReactNode }): ReactNode {
  const backdrop = use(BackdropContext);
  return backdrop && createPortal(children, backdrop);
}

interface RunSceneProps {
  eyebrow?: string;
  title: string;
  /** Sets the title's colour. */
  titleClassName?: string;
  /** Under the title, or beside it on a phone. */
  aside?: ReactNode;
  /** What the footer says, such as what the selected option does. With neither this nor actions, there is none. */
  detail?: ReactNode;
  actions?: ReactNode;
  /** Laid out in a size container named `scene`. */
  children: ReactNode;
}

/** One moment of a run. Its title takes the focus, so that a keyboard or a screen reader starts from the top. */
export function RunScene({
  eyebrow,
  title,
  titleClassName,
  aside,
  detail,
  actions,
  children,
}: RunSceneProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [title]);
  return (
    <section aria-label={title} className={styles.scene}>
      <header className={styles.heading}>
        {eyebrow && <p className="eyebrow text-ink/80">{eyebrow}</p>}
        <h2 ref={heading} tabIndex={-1} className={titleClassName}>
          {title}
        </h2>
        {aside}
      </header>
      <div className={styles.body}>{children}</div>
      {(detail || actions) && (
        <footer className={clsx("panel", styles.footer)}>
          <div aria-live="polite" className={styles.detail}>
            {detail}
          </div>
          {actions && <div className={styles.actions}>{actions}</div>}
        </footer>
      )}
    </section>
  );
}

interface RunLessonProps {
  game: RulesId;
  topic: string;
  text: string;
  /** What a player who has been here before reads instead. */
  children?: ReactNode;
}

/** One sentence of teaching, until its topic is marked as learned. */
export function RunLesson({ game, topic, text, children }: RunLessonProps): ReactNode {
  const [learned] = useState(() => hasLearned(game, topic));
  if (learned) return children;
  return (
    <p className="flex items-center gap-2 text-warn">
      <GraduationCap aria-hidden className="size-[1.4em] shrink-0" />
      {text}
    </p>
  );
}
