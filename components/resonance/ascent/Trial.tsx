import { Layers } from "lucide-react";
import { useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { useTurnLessons, type TurnLesson } from "@/components/game/run/use-turn-lessons";
import { IconButton } from "@/components/ui/Button";
import { counted, figure } from "@/lib/engine/core/words";
import { perkOf, targetOf, type Standing } from "@/lib/engine/resonance/ascent/trials";
import type { AscentView } from "@/lib/engine/resonance/ascent/types";
import { BuildDialog } from "./Build";
import type { Run } from "./scene";
import { TrialTable } from "./TrialTable";

function lessonsFor(run: AscentView): TurnLesson[] {
  const target = figure(targetOf(run, run.results.length, null));
  return [
    {
      title: "Reach the target",
      text: `Score ${target} within ${counted(perkOf(run, "turns"), "turn")}: cards in a row of one suit link, and cards whose arrows agree resonate.`,
    },
    {
      title: "Turn the tesseract",
      text: "Pick a card or two that fit nothing and turn them: they land in another suit, and a low card can land high.",
    },
    {
      title: "Points × multiplier",
      text: "Your relics multiply a formation's points, so one great turn is worth holding cards back for.",
    },
  ];
}

/** One trial of a run, at the table that every game has. */
export function Trial({ run }: { run: Run }): ReactElement {
  const turnsTaken = useStore(run, ({ view }) => view.turns);
  const lesson = useTurnLessons({
    run,
    game: "ascent",
    topic: "trial",
    lessonsFor,
    turnsTaken,
    cramped: true,
  });
  return (
    <>
      <TrialTable run={run} menuItem={<BuildButton run={run} />} />
      {lesson.dialog}
    </>
  );
}

function BuildButton({ run }: { run: Run }): ReactElement {
  const [shown, show] = useState<Standing | null>(null);
  const open = (): void => {
    const { config, build, game } = run.getState().view;
    // The build's own relics are brought up to date only when the trial ends.
    show({ config, build: { ...build, relics: game?.trial?.relics ?? build.relics } });
  };
  return (
    <>
      <IconButton icon={Layers} label="Deck and relics" onClick={open} />
      {shown && <BuildDialog run={shown} onClose={() => show(null)} />}
    </>
  );
}
