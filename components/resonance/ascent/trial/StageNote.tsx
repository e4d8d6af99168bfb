import clsx from "clsx";
import { GraduationCap } from "lucide-react";
import { useEffect, useState, type ReactElement } from "react";
import { counted, figure } from "@/lib/engine/core/words";
import { cardLabels } from "@/lib/engine/resonance/cards";
import type { TrialView } from "@/lib/engine/resonance/types";
import { bestAsHeld } from "@/lib/stores/resonance/landings";
import { hasLearned, markLearned } from "@/lib/stores/runs";
import { withSuitColours } from "../../table/log-lines";
import styles from "./trial.module.css";
import { useTrial } from "./use-trial";

function lessonsFor({ options, trial: { limits } }: TrialView): string[] {
  return [
    `Reach ${figure(options.target)} in ${counted(limits.turns, "turn")}. Neighbours in one suit link, and cards whose arrows agree resonate. You draw only ${limits.draw} a turn, so hold back what could grow.`,
    "Is a card in the wrong suit? Once a turn, a quarter turn carries it to another, and can make a low card high.",
    "A score is points × multiplier, and relics feed both. Press a relic to read it.",
    "One great formation beats several small ones, and turns left over are paid in credits.",
  ];
}

/** On the empty stage: what a quarter turn has just made possible, or a sentence a turn in the first trial played. */
export function StageNote({ teaches }: { teaches: boolean }): ReactElement | null {
  const { view, prompt, draft, log } = useTrial();
  const [isFirst] = useState(() => teaches && !hasLearned("ascent", "trial"));
  const isTaught = isFirst && view.turn >= lessonsFor(view).length - 1;
  useEffect(() => {
    if (isTaught) markLearned("ascent", "trial");
  }, [isTaught]);
  if (prompt?.kind !== "main" || draft.cards.length > 0 || draft.ability || draft.plane) return null;

  if (
    log.findLast(({ type }) => type === "cards-rotated" || type === "turn-started")?.type === "cards-rotated"
  ) {
    const { cards, total } = bestAsHeld(view);
    return (
      <p className={clsx("panel", styles.note)}>
        <span>{withSuitColours(`${cardLabels(cards)} would now score ${figure(total)}.`)}</span>
      </p>
    );
  }
  const lesson = isFirst && lessonsFor(view)[view.turn - 1];
  if (!lesson) return null;
  return (
    <p className={clsx("panel text-warn", styles.note)}>
      <GraduationCap aria-hidden />
      {lesson}
    </p>
  );
}
