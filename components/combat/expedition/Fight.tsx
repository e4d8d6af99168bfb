import { useCallback, useEffect, useMemo, useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { LessonCard } from "@/components/game/LessonCard";
import { useOwned } from "@/components/ui/use-owned";
import { actOf, byId, kitOf } from "@/lib/engine/combat/expedition/loadout";
import type { PublicRun } from "@/lib/engine/combat/expedition/types";
import { openFightStore } from "@/lib/stores/combat/expedition/fight";
import { hasLearned, markLearned } from "@/lib/stores/runs";
import { schemeOf } from "../arena/scene-props";
import { CombatScreen } from "../CombatScreen";
import type { Duel } from "../hud/duel-context";
import { Entrance } from "./Entrance";
import type { Run } from "./scene";

function closeFight(duel: Duel | null): void {
  duel?.getState().close();
}

/** One fight of a run, on the screen that every duel has. */
export function Fight({ run }: { run: Run }): ReactElement | null {
  const duel = useOwned(
    useCallback(() => openFightStore(run), [run]),
    closeFight,
  );
  const hostile = useStore(
    run,
    ({ view }) => view.fight && byId(view.config.content.hostiles, view.fight.hostile),
  );
  const zone = useStore(run, ({ view }) => actOf(view).zone);
  const farScheme = useMemo(() => (hostile ? schemeOf(hostile) : undefined), [hostile]);
  const farPhase = useStore(run, ({ view }) => view.fight?.phase);
  const lesson = useFightLesson(run);
  if (!duel || !hostile) return null;
  return (
    <CombatScreen game={duel} farHostile={hostile.id} {...{ zone, farScheme, farPhase, lesson }}>
      <Entrance run={run} hostile={hostile} />
    </CombatScreen>
  );
}

function lessonsFor({ config }: PublicRun): { title: string; text: string }[] {
  return [
    {
      title: "Read their turn",
      text: "A hostile shows its next turn. Queue cards, and the forecast counts its reply, so you can defend just enough.",
    },
    {
      title: "Your power",
      text: `${kitOf(config).power.name} is queued like a card, once every turn. Your hand refills, so spend it freely.`,
    },
    {
      title: "Hull is for keeps",
      text: "Shield comes back for each fight, and hull does not. Take too long, and their reinforcements arrive.",
    },
  ];
}

/** The first fight's lesson, which moves on with each turn if it is not moved on by hand. */
function useFightLesson(run: Run): ReactElement | undefined {
  const [lessons] = useState(() => {
    const { view, seats } = run.getState();
    return seats.length === 0 || hasLearned("expedition", "fight") ? [] : lessonsFor(view);
  });
  const [read, setRead] = useState(0);
  const turnsTaken = useStore(run, ({ view }) => Math.floor(((view.duel?.turn ?? 1) - 1) / 2));
  const step = Math.max(read, turnsTaken);
  const lesson = lessons[step];
  const isFinished = lessons.length > 0 && !lesson;
  useEffect(() => {
    if (isFinished) markLearned("expedition", "fight");
  }, [isFinished]);

  return (
    lesson && (
      <LessonCard
        step={step + 1}
        steps={lessons.length}
        title={lesson.title}
        onNext={() => setRead(step + 1)}
        onSkip={() => setRead(lessons.length)}
      >
        {lesson.text}
      </LessonCard>
    )
  );
}
