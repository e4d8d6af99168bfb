import clsx from "clsx";
import type { ReactElement } from "react";
import { figure } from "@/lib/engine/core/words";
import { cardLabels } from "@/lib/engine/resonance/cards";
import { bestAsHeld } from "@/lib/stores/resonance/landings";
import { withSuitColours } from "../../table/log-lines";
import styles from "./trial.module.css";
import { useTrial } from "./use-trial";

/** Fills the empty stage with the formation that a quarter turn promised, until a card is picked. */
export function TurnedNote(): ReactElement | null {
  const { view, prompt, draft, log } = useTrial();
  const latest = log.findLast(({ type }) => type === "cards-rotated" || type === "turn-started");
  if (latest?.type !== "cards-rotated" || prompt?.kind !== "main" || draft.cards.length > 0) return null;
  const { cards, total } = bestAsHeld(view);
  return (
    <p className={clsx("panel", styles.note)}>
      {withSuitColours(`${cardLabels(cards)} would now score ${figure(total)}.`)}
    </p>
  );
}
