import clsx from "clsx";
import type { CSSProperties, ReactElement } from "react";
import type { CombatEvent, CombatTypes } from "@/lib/engine/combat/types";
import { at } from "@/lib/engine/core/list";
import type { GameState } from "@/lib/stores/game-store";
import { useDuel } from "./hud/duel-context";
import styles from "./hud/notices.module.css";

const PHASES = ["Draw", "Energy", "Play", "Resolve", "End"] as const;
type Phase = (typeof PHASES)[number];

/** With no event on show, the duel is waiting for a play. */
function phaseOf(event: CombatEvent | undefined): Phase | null {
  switch (event?.type) {
    case undefined:
      return "Play";
    case "coin-flip":
    case "game-over":
      return null;
    case "turn-start":
      return "Draw";
    case "draw":
      return event.cause ? "Resolve" : "Draw";
    case "energy":
      return "Energy";
    case "burn":
    case "turn-end":
      return "End";
    default:
      return "Resolve";
  }
}

function headlineOf({ view, cue, players, seats }: GameState<CombatTypes>): string {
  if (view.outcome) return "Duel over";
  if (cue?.event.type === "coin-flip") return "Coin flip";
  if (seats.length === 0) return at(players, view.active).name;
  return view.active === view.viewer ? "Your turn" : "Opponent's turn";
}

function sideOf({ view, cue }: GameState<CombatTypes>): "near" | "far" | "none" {
  if (view.outcome || cue?.event.type === "coin-flip") return "none";
  return view.active === (view.viewer ?? 0) ? "near" : "far";
}

/** Whose turn it is, and how far it has come. */
export function TurnIndicator({ className }: { className?: string }): ReactElement {
  const headline = useDuel(headlineOf);
  const side = useDuel(sideOf);
  const turn = useDuel(({ view }) => view.turn);
  const limit = useDuel(({ view }) => view.tuning.turnLimit);
  const inRun = useDuel(({ view }) => view.tuning.fight !== undefined);
  const phase = useDuel(({ cue, view }) => (view.outcome ? null : phaseOf(cue?.event)));
  return (
    <section aria-label="Turn" data-turn={turn} data-side={side} className={clsx(styles.turn, className)}>
      <p>
        <strong>{headline}</strong>{" "}
        {inRun ? (
          <span>Round {Math.ceil(turn / 2)}</span>
        ) : (
          <span title={`The duel is a draw after turn ${limit}`}>
            <span className="sr-only">Turn </span>
            {turn}/{limit}
          </span>
        )}
      </p>
      <ol aria-label="Phases">
        {PHASES.map((name) => (
          <li key={name} aria-current={name === phase ? "step" : undefined}>
            {name}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Sweeps across the field as a turn starts. */
export function TurnBanner(): ReactElement | null {
  const cue = useDuel((state) => (state.cue?.event.type === "turn-start" ? state.cue : null));
  const headline = useDuel(headlineOf);
  const side = useDuel(sideOf);
  const turn = useDuel(({ view }) => view.turn);
  const limit = useDuel(({ view }) => view.tuning.turnLimit);
  const inRun = useDuel(({ view }) => view.tuning.fight !== undefined);
  if (cue?.event.type !== "turn-start" || cue.event.turn !== turn) return null;
  return (
    <p
      key={cue.key}
      aria-hidden
      data-side={side}
      className={styles.banner}
      style={{ "--length": `${cue.holdMs}ms` } as CSSProperties}
    >
      <strong>{headline}</strong>
      {limit - turn < 2 && <span>{inRun ? "Win now, or the run is lost" : "Last turn before a draw"}</span>}
    </p>
  );
}
