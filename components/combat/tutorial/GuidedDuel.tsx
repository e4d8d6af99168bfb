"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { LessonCard } from "@/components/game/LessonCard";
import { useLocalGames } from "@/components/game/use-local-games";
import { LoadingScreen } from "@/components/ui/Placeholder";
import { without } from "@/lib/engine/core/list";
import { lessonDuels } from "@/lib/stores/combat/games";
import { draftOf, planOf } from "@/lib/stores/combat/plan";
import { GUIDED_DUEL, markShown } from "@/lib/stores/moments";
import { CombatScreen } from "../CombatScreen";
import { EndScreen } from "../EndScreen";
import { GuideContext, LookContext, type Duel, type Sight } from "../hud/duel-context";
import { DEEDS, deedsIn, lessonAt, lessonWhileResolving, STEP_COUNT, type Deed } from "./lesson";
import { TRAINING_DUEL } from "./training-duel";

/** A first duel on the real screen and engine, with a stacked deck and a guide. It is not saved. */
export function GuidedDuel(): ReactElement {
  const { game, id, start } = useLocalGames(lessonDuels);
  useEffect(() => start(TRAINING_DUEL), [start]);
  return game ? (
    <Lesson key={id} game={game} />
  ) : (
    <LoadingScreen title="Card Combat" label="Readying your ship" />
  );
}

function Lesson({ game }: { game: Duel }): ReactElement {
  const router = useRouter();
  const [begun, setBegun] = useState(false);
  const turn = useStore(game, ({ view }) => view.turn);
  const won = useStore(game, ({ outcome }) => outcome?.winner === 0);
  useEffect(() => {
    if (won) markShown(GUIDED_DUEL);
  }, [won]);
  const asked = useStore(game, ({ prompt }) => prompt !== null);
  const [lastAsked, setLastAsked] = useState(0);
  if (asked && lastAsked !== turn) setLastAsked(turn);
  // A turn has no prompt while it opens either, and that is not yet the time to watch.
  const watching = !asked && lastAsked === turn;
  const draft = draftOf(useStore(planOf(game)));
  const [owed, setOwed] = useState(DEEDS);
  const did = (...deeds: Deed[]): void => {
    if (deeds.some((deed) => owed.includes(deed))) setOwed(without(owed, deeds));
  };
  did(...deedsIn(turn, draft));

  const step = watching ? lessonWhileResolving(turn) : lessonAt(turn, draft, begun, owed);
  const { awaits } = step;
  const leave = (): void => router.push("/combat?setup");
  // A look counts only once it has been asked for.
  const onLook = (sight: Sight): void => {
    if (sight === awaits) did(sight);
  };

  const lesson = (
    <LessonCard
      step={step.number}
      steps={STEP_COUNT}
      title={step.title}
      onNext={step.number === 1 ? () => setBegun(true) : awaits && (() => did(awaits))}
      onSkip={leave}
    >
      {step.text}
    </LessonCard>
  );
  return (
    <GuideContext value={step}>
      <LookContext value={onLook}>
        <CombatScreen game={game} lesson={lesson}>
          <EndScreen
            game={game}
            recordId={null}
            onRematch={won ? undefined : lessonDuels.getState().rematch}
            onLeave={leave}
            leaveLabel="Fight a real duel"
          >
            <p className="text-center">Real duels pay XP, credits and new cards for your own decks.</p>
          </EndScreen>
        </CombatScreen>
      </LookContext>
    </GuideContext>
  );
}
