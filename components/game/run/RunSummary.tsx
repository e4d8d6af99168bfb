import clsx from "clsx";
import { Link2, Play, RotateCcw } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Button, LinkButton } from "@/components/ui/Button";
import { copyText } from "@/components/ui/files";
import { useJustAppeared } from "@/components/ui/press-guard";
import type { RunProgress } from "@/lib/engine/run/run";
import type { EndActions } from "../EndScreen";
import { watchHref } from "../links";
import { Moment } from "../moment/Moment";
import { endScene } from "../moment/scenes";
import { RunScene } from "./RunStage";

interface RunSummaryProps {
  title: string;
  progress: RunProgress;
  /** What its progress counts. */
  unit: "stops" | "trials";
  /** The picture of how it ended, with its caption. */
  ending: ReactNode;
  /** The picture for the scene that comes first. */
  art: ReactNode;
  /** Left out in a replay. Its `afterword` is the pay. */
  end?: EndActions;
  /** The seed, and the address that launches the same run. */
  share?: { seed: string; address: string };
  /** `SummaryPart`s. */
  children: ReactNode;
}

/** The last screen of a run. */
export function RunSummary(props: RunSummaryProps): ReactElement {
  const { title, progress, end, art } = props;
  return (
    <Moment scene={end ? endScene(progress.won, title, end.recordId, art) : null}>
      <SummaryScene {...props} />
    </Moment>
  );
}

function SummaryScene(props: RunSummaryProps): ReactElement {
  const { title, progress, unit, ending, end, share, children } = props;
  const { tier, won, cleared, length } = progress;
  // It opens by itself, often under a finger that is tapping to skip the last animation.
  const early = clsx(useJustAppeared() && "pointer-events-none");
  const actions = end && (
    <>
      {end.recordId && (
        <LinkButton icon={Play} href={watchHref(end.recordId)} className={clsx(early, "max-sm:*:hidden")}>
          Watch
        </LinkButton>
      )}
      <Button className={early} onClick={end.onLeave}>
        {end.leaveLabel}
      </Button>
      {end.onRematch && (
        <Button data-once tone="primary" icon={RotateCcw} className={early} onClick={end.onRematch}>
          {end.rematchLabel ?? "Again"}
        </Button>
      )}
    </>
  );
  const seed = share && (
    <div className="flex items-center gap-3 max-sm:justify-between">
      <p className="min-w-0 truncate">
        <span className="eyebrow">Seed</span> <b className="font-display text-ink select-all">{share.seed}</b>
      </p>
      <Button size="sm" icon={Link2} onClick={() => copyText(location.origin + share.address, "Link")}>
        Copy link
      </Button>
    </div>
  );
  return (
    <RunScene
      eyebrow={`Tier ${tier} · ${cleared} of ${length} ${unit}`}
      title={title}
      titleClassName={clsx(
        "animate-pop uppercase text-shadow-[0_0_1.4rem_currentColor]",
        won ? "text-warn" : "text-bad",
      )}
      detail={seed}
      actions={actions}
    >
      <div
        tabIndex={0}
        role="group"
        aria-label="Summary"
        className="grid size-full content-start gap-3 overflow-y-auto rounded-xl lg:grid-cols-[2fr_3fr] lg:content-center-safe short:grid-cols-[2fr_3fr]"
      >
        <div className="flex min-w-0 flex-col justify-center gap-3 short:justify-start">
          {ending}
          {end?.afterword}
        </div>
        <div className="panel min-w-0 animate-rise space-y-4 self-start p-4 low:p-3">{children}</div>
      </div>
    </RunScene>
  );
}

export function SummaryPart({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section>
      <h3 className="eyebrow mb-1.5">{title}</h3>
      {children}
    </section>
  );
}
