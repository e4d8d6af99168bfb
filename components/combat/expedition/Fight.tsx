import { Layers } from "lucide-react";
import { useCallback, useMemo, useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { useTurnLessons, type ShownLesson, type TurnLesson } from "@/components/game/run/use-turn-lessons";
import { IconButton } from "@/components/ui/Button";
import { useOwned } from "@/components/ui/use-owned";
import { actOf, kitOf, type Outfit } from "@/lib/engine/combat/expedition/loadout";
import type { PublicRun } from "@/lib/engine/combat/expedition/types";
import { byId } from "@/lib/engine/run/content";
import { RUNNER } from "@/lib/engine/run/run";
import { openFightStore } from "@/lib/stores/combat/expedition/fight";
import { useMedia } from "@/lib/stores/media";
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
  const [shown, show] = useState<Outfit | null>(null);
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

function lessonsFor({ config }: PublicRun): TurnLesson[] {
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

function useFightLesson(run: Run): ShownLesson {
  const cramped = useMedia(CRAMPED);
  const turnsTaken = useStore(run, ({ view }) => Math.floor(((view.duel?.turn ?? 1) - 1) / 2));
  return useTurnLessons({ run, game: "expedition", topic: "fight", lessonsFor, turnsTaken, cramped });
}
