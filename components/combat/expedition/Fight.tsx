import { Layers } from "lucide-react";
import { useCallback, useEffect, useMemo, useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { LessonCard } from "@/components/game/LessonCard";
import { Button, IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useOwned } from "@/components/ui/use-owned";
import { actOf, kitOf, type RunBuild } from "@/lib/engine/combat/expedition/loadout";
import type { PublicRun } from "@/lib/engine/combat/expedition/types";
import { byId } from "@/lib/engine/run/content";
import { RUNNER } from "@/lib/engine/run/run";
import { openFightStore } from "@/lib/stores/combat/expedition/fight";
import { useMedia } from "@/lib/stores/media";
import { hasLearned, markLearned } from "@/lib/stores/runs";
import { schemeOf } from "../arena/scene-props";
import { CombatScreen } from "../CombatScreen";
import type { Duel } from "../hud/duel-context";
import { BuildDialog } from "./Build";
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
    <CombatScreen
      game={duel}
      farHostile={hostile.id}
      lesson={lesson.card}
      menuItem={<BuildButton run={run} />}
      {...{ zone, farScheme, farPhase }}
    >
      <Entrance run={run} hostile={hostile} />
      {lesson.dialog}
    </CombatScreen>
  );
}

function BuildButton({ run }: { run: Run }): ReactElement {
  const [shown, show] = useState<RunBuild | null>(null);
  const open = (): void => {
    const { config, build, duel } = run.getState().view;
    // The build's own hull is brought up to date only when the fight ends.
    show({ config, build: { ...build, hull: duel?.ships[RUNNER].hull ?? build.hull } });
  };
  return (
    <>
      <IconButton icon={Layers} label="Deck and modules" onClick={open} />
      {shown && <BuildDialog run={shown} onClose={() => show(null)} />}
    </>
  );
}

function lessonsFor({ config }: PublicRun): { title: string; text: string }[] {
  return [
    {
      title: "Read their turn",
      text: "A hostile shows its next turn, and the forecast counts that reply as you queue cards.",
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

/** An upright phone whose fight leaves no row for a lesson. */
const CRAMPED = "(orientation: portrait) and (max-height: 760px)";

/**
 * The first fight's lesson, which moves on with each turn if it is not moved on by hand. It is a card in the HUD
 * or, where that has no room, a dialog at the start of each turn.
 */
function useFightLesson(run: Run): { card?: ReactElement; dialog?: ReactElement } {
  const [lessons] = useState(() => {
    const { view, seats } = run.getState();
    return seats.length === 0 || hasLearned("expedition", "fight") ? [] : lessonsFor(view);
  });
  const [read, setRead] = useState(0);
  const cramped = useMedia(CRAMPED);
  const asked = useStore(run, ({ prompt }) => prompt !== null);
  const turnsTaken = useStore(run, ({ view }) => Math.floor(((view.duel?.turn ?? 1) - 1) / 2));
  const step = Math.max(read, turnsTaken);
  const lesson = lessons[step];
  const isFinished = lessons.length > 0 && !lesson;
  useEffect(() => {
    if (isFinished) markLearned("expedition", "fight");
  }, [isFinished]);

  if (!lesson) return {};
  const { title, text } = lesson;
  const onNext = (): void => setRead(step + 1);
  const onSkip = (): void => setRead(lessons.length);
  if (!cramped)
    return {
      card: (
        <LessonCard step={step + 1} steps={lessons.length} {...{ title, onNext, onSkip }}>
          {text}
        </LessonCard>
      ),
    };
  if (!asked || step > turnsTaken) return {};
  const footer = (
    <>
      <Button tone="ghost" onClick={onSkip}>
        Skip tutorial
      </Button>
      <Button tone="primary" onClick={onNext}>
        Got it
      </Button>
    </>
  );
  return {
    dialog: (
      <Dialog title={title} size="sm" footer={footer} onClose={onNext}>
        {text}
      </Dialog>
    ),
  };
}
