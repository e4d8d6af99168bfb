import type { ReactElement } from "react";
import { capitalised } from "@/lib/engine/core/words";
import { PHASES } from "@/lib/engine/resonance/types";
import { useTable } from "./table-model";
import styles from "./stage.module.css";

export function PhaseTrack(): ReactElement {
  const { view } = useTable();
  const reached = view.outcome ? PHASES.length : PHASES.indexOf(view.phase);
  return (
    <ol aria-label="Phases of the turn" className={styles.phases}>
      {PHASES.map((phase, index) => (
        <li key={phase} aria-current={index === reached ? "step" : undefined} data-done={index < reached}>
          {capitalised(phase)}
        </li>
      ))}
    </ol>
  );
}
