"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { LessonCard } from "@/components/game/LessonCard";
import { useLocalGames } from "@/components/game/use-local-games";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { draftOf, planOf } from "@/lib/stores/combat/plan";
import { createLocalGames } from "@/lib/stores/local-games";
import { CombatScreen } from "../CombatScreen";
import { EndScreen } from "../EndScreen";
import { GuideContext, type Duel } from "../hud/duel-context";
import { Launching } from "../Launching";
import { combatPresenter } from "../presenter";
import { lessonAt, STEP_COUNT } from "./lesson";
import { TRAINING_DUEL } from "./training-duel";

const lessons = createLocalGames({ rules: combatRules, presenter: combatPresenter, slot: null });

/** A first duel on the real screen and engine, with a stacked deck and a guide. It is not saved. */
export function GuidedDuel(): ReactElement {
  const { game, id, start } = useLocalGames(lessons);
  useEffect(() => start(TRAINING_DUEL), [start]);
  return game ? <Lesson key={id} game={game} /> : <Launching />;
}

function Lesson({ game }: { game: Duel }): ReactElement {
  const router = useRouter();
  const [begun, setBegun] = useState(false);
  const turn = useStore(game, ({ view }) => view.turn);
  const won = useStore(game, ({ outcome }) => outcome?.winner === 0);
  const watching = useStore(
    game,
    ({ view, prompt }) => view.outcome !== null || (!prompt && view.active === 0),
  );
  const step = lessonAt(turn, draftOf(useStore(planOf(game))), begun);
  const leave = (): void => router.push("/combat?setup");

  // While the player's own cards resolve, the field is left clear.
  const lesson = !watching && (
    <LessonCard
      step={step.number}
      steps={STEP_COUNT}
      title={step.title}
      onNext={step.number === 1 ? () => setBegun(true) : undefined}
      onSkip={leave}
    >
      {step.text}
    </LessonCard>
  );
  return (
    <GuideContext value={watching ? null : step}>
      <CombatScreen game={game} lesson={lesson}>
        <EndScreen
          game={game}
          recordId={null}
          onRematch={won ? undefined : lessons.getState().rematch}
          onLeave={leave}
          leaveLabel="Fight a real duel"
        >
          <p className="text-center">Real duels pay XP, credits and new cards for your own decks.</p>
        </EndScreen>
      </CombatScreen>
    </GuideContext>
  );
}
