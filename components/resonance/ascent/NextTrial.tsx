import { Scale, Target } from "lucide-react";
import type { ReactElement } from "react";
import { figure } from "@/lib/engine/core/words";
import { lawAt, targetOf } from "@/lib/engine/resonance/ascent/trials";
import type { PublicAscent } from "@/lib/engine/resonance/ascent/types";
import { describeLaw } from "@/lib/engine/resonance/trial/text";
import styles from "./scenes.module.css";

/** What a build is being made ready for. */
export function NextTrial({ run }: { run: PublicAscent }): ReactElement {
  const trial = run.results.length;
  const law = lawAt(run, trial);
  return (
    <p className={styles.next}>
      <Target aria-hidden className="text-points" />
      Next target{" "}
      <b className="font-display text-[1.15em] text-points">{figure(targetOf(run, trial, law))}</b>{" "}
      {law && (
        <>
          <Scale aria-hidden className="ml-2 text-bad" />
          <span className="sr-only">Law: </span>
          <b className="text-ink">{law.name}.</b> {describeLaw(law)}
        </>
      )}
    </p>
  );
}
