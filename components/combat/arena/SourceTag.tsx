import type { ReactElement } from "react";
import { cardOf } from "@/lib/engine/combat/cards";
import type { Cause, CombatEvent } from "@/lib/engine/combat/types";
import { visualOf } from "@/lib/visuals/plan";
import { middleOf, percent, shipRect, sideOf, sourceRect, styled } from "./layout";
import styles from "./numbers.module.css";
import type { SceneProps } from "./scene-props";

/** The system that is being installed, or whatever acts by a trigger. */
function namedIn(event: CombatEvent): Cause | null {
  if (event.type === "install") return { ...event.cause, system: event.system };
  return "cause" in event && event.cause?.triggered ? event.cause : null;
}

/** Names a system as it arrives, and anything whose trigger fires for as long as its effects play. */
export function SourceTag({ cue, layout, nearSeat }: SceneProps): ReactElement | null {
  const cause = cue && namedIn(cue.event);
  if (!cause || !("seat" in cue.event)) return null;
  const side = sideOf(cue.event.seat, nearSeat);
  const source = { escort: cause.deployment, system: cause.system ?? null };
  const rect = sourceRect(layout, side, source) ?? shipRect(layout, side);
  const { x } = middleOf(rect);
  const style = styled({
    left: percent(x),
    top: percent(rect.top),
    // Shifted by its own place across the screen, so that it never leaves it.
    translate: `${percent(-x)} -100%`,
    "--tint": visualOf(cause.card).color,
  });
  return (
    <p className={styles.tag} style={style}>
      {cardOf(cause.card).name}
    </p>
  );
}
