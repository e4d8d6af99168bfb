import type { CSSProperties, ReactElement, ReactNode } from "react";
import { range } from "@/lib/engine/core/list";
import { capitalised } from "@/lib/engine/core/words";
import { spendsHand } from "@/lib/engine/resonance/abilities";
import { RESONANCE_TIERS } from "@/lib/engine/resonance/scoring";
import { limitsOf } from "@/lib/engine/resonance/table";
import { PHASES } from "@/lib/engine/resonance/types";
import { useTable } from "../table-model";
import { Banner } from "./Banner";
import styles from "./centre.module.css";
import { Recap } from "./Recap";

/** The middle of the table, where formations are laid. The cards themselves are in the card layer. */
export function Centre({ children }: { children?: ReactNode }): ReactElement {
  const { view, prompt, cue, draft } = useTable();
  const event = cue?.event;
  const waves =
    event?.type === "formation-scored"
      ? RESONANCE_TIERS.filter((tier) => tier.points <= event.parts.resonance).length
      : event?.type === "score-changed" && spendsHand(event.cause)
        ? RESONANCE_TIERS.length
        : 0;
  const bare =
    !draft.plane &&
    view.formation.length + draft.cards.length === 0 &&
    (!prompt || prompt.kind === "main") &&
    event?.type !== "cards-discarded";

  return (
    <div className={styles.stage}>
      <div data-anchor="stage" aria-hidden data-bare={bare} className={styles.slots}>
        {range(limitsOf(view).formation).map((slot) => (
          <span key={slot} />
        ))}
      </div>
      {cue &&
        range(waves).map((wave) => (
          <span
            key={`${cue.key}-${wave}`}
            className={styles.wave}
            style={
              {
                animationDelay: `${cue.leadMs + (wave * cue.holdMs) / 7}ms`,
                animationDuration: `${cue.holdMs * 0.7}ms`,
              } satisfies CSSProperties
            }
          />
        ))}
      {bare && prompt && <Recap />}
      {children}
      <Banner />
    </div>
  );
}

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
