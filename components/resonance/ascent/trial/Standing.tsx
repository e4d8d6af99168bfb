import clsx from "clsx";
import { Coins, Scale } from "lucide-react";
import { useState, type CSSProperties, type ReactElement } from "react";
import { CountUp } from "@/components/ui/CountUp";
import { Meter } from "@/components/ui/Meter";
import { at } from "@/lib/engine/core/list";
import { counted, figure, listed } from "@/lib/engine/core/words";
import { FACTIONS } from "@/lib/engine/resonance/factions";
import { describeLaw } from "@/lib/engine/resonance/trial/text";
import { countOf, firingBeat, type Beat } from "@/lib/stores/resonance/show";
import { Emblem } from "../../Emblem";
import { SeatDetails } from "../../table/seats/SeatDetails";
import { Relics } from "../Relics";
import { describeGain } from "./Product";
import styles from "./trial.module.css";
import { useTrial } from "./use-trial";

/** Where a trial stands: its score and target, its law, and the relics. */
export function Standing(): ReactElement {
  const { view, near, forecast, show } = useTrial();
  const [open, setOpen] = useState(false);
  const { trial, options } = view;
  const { score, faction } = at(view.seats, near);
  const projected = score + (show?.beat ? countOf(show.counted).total : (forecast?.total ?? 0));
  // What the picks would fire, or what the count has fired so far.
  const beats = show?.counted ?? forecast?.reckoning?.firings.map((one) => firingBeat(one, trial)) ?? [];
  const effectOf = (kind: "law" | "relic", id: string): { badge: ReactElement; words: string } | null => {
    const own = beats.filter(({ firing }) => firing?.source.kind === kind && firing.source.id === id);
    if (own.length === 0) return null;
    const isFiring = own.some((beat) => beat === show?.beat);
    return {
      badge: <Gains key={show ? own.length : 0} beats={own} isFiring={isFiring} />,
      words: `gives ${listed(own.map(describeGain))}`,
    };
  };

  return (
    <>
      <section
        aria-label="The trial"
        data-reached={projected >= options.target}
        className={clsx("panel", styles.goal)}
      >
        <button
          type="button"
          aria-label={FACTIONS[faction].name}
          className={styles.faction}
          onClick={() => setOpen(true)}
        >
          <Emblem faction={faction} />
        </button>
        <p data-score={score} className={styles.score}>
          <b>
            <CountUp value={score} />
          </b>{" "}
          of <span translate="no">{figure(options.target)}</span>
        </p>
        <p className={styles.credits}>
          <Coins aria-hidden />
          <span aria-hidden>
            <CountUp value={trial.credits} />
          </span>
          <span className="sr-only">{counted(trial.credits, "credit")}</span>
        </p>
        <Meter
          label="Score"
          value={score}
          projected={projected}
          max={options.target}
          colour="var(--progress)"
          className={styles.meter}
        />
        {trial.law && (
          <p className={styles.law}>
            <span>
              <Scale aria-hidden /> <b>{trial.law.name}.</b> {describeLaw(trial.law)}
            </span>
            {effectOf("law", trial.law.id)?.badge}
          </p>
        )}
      </section>
      <Relics
        relics={trial.relics}
        freeSlots={trial.freeSlots}
        effectOf={({ id }) => effectOf("relic", id)}
        className={styles.relics}
      />
      {open && <SeatDetails seat={near} onClose={() => setOpen(false)} />}
    </>
  );
}

function Gains({ beats, isFiring }: { beats: Beat[]; isFiring: boolean }): ReactElement {
  return (
    <span aria-hidden data-firing={isFiring} className={styles.gains}>
      {beats.map(({ kind, gain }, index) => (
        <span key={index} data-kind={kind} style={{ "--length": gain.length } as CSSProperties}>
          {gain}
        </span>
      ))}
    </span>
  );
}
