"use client";

import { GraduationCap } from "lucide-react";
import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { GameFrame } from "@/components/game/GameFrame";
import { GameMenu } from "@/components/game/GameMenu";
import { LessonCard } from "@/components/game/LessonCard";
import { useLocalGames } from "@/components/game/use-local-games";
import { Table } from "@/components/resonance/table/Table";
import { useTableModel } from "@/components/resonance/table/table-model";
import { TableScreen, useGameLines } from "@/components/resonance/table/TableScreen";
import { Button, LinkButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { LoadingScreen } from "@/components/ui/Placeholder";
import { containsAll } from "@/lib/engine/core/list";
import type { Faction } from "@/lib/engine/resonance/factions";
import type { ResonanceTypes } from "@/lib/engine/resonance/types";
import type { GameStore } from "@/lib/stores/game-store";
import { lessonGames } from "@/lib/stores/resonance/games";
import { deckOf, factionAfter, lessonGame, LESSONS, type Lesson } from "./lessons";
import { PAYOFF_TURN, STEP_COUNT, stepAt, type Progress } from "./steps";

/** A lesson on the real table and engine, with a stacked deck and a guide. It is not saved. */
export function GuidedGame({ faction }: { faction: Faction }): ReactElement {
  const { game, id, start } = useLocalGames(lessonGames);
  useEffect(() => start(lessonGame(LESSONS[faction])), [start, faction]);
  return game ? (
    <LessonScreen key={id} game={game} lesson={LESSONS[faction]} />
  ) : (
    <LoadingScreen title="Quantum Resonance" label="Setting the table" />
  );
}

interface LessonProps {
  game: GameStore<ResonanceTypes>;
  lesson: Lesson;
}

function LessonScreen({ game, lesson }: LessonProps): ReactElement {
  const router = useRouter();
  const taught = useStore(game, ({ view }) => view.turn > PAYOFF_TURN);
  const over = useStore(game, ({ outcome }) => outcome !== null);
  const [playingOn, setPlayingOn] = useState(false);
  const realGame = `/play?deck=${deckOf(lesson.faction).id}`;
  const next = factionAfter(lesson.faction);
  const leave = (): void => router.push(realGame);

  if (!taught && !over) return <GuidedTable game={game} lesson={lesson} onSkip={leave} />;
  const footer = (
    <>
      <LinkButton tone="ghost" icon={GraduationCap} href={`/tutorial/${next}`} className="mr-auto">
        Learn {deckOf(next).name}
      </LinkButton>
      <Button onClick={() => setPlayingOn(true)}>Play this one out</Button>
      <LinkButton tone="primary" href={realGame}>
        Play a real game
      </LinkButton>
    </>
  );
  return (
    <>
      <TableScreen game={game} end={{ recordId: null, onLeave: leave, leaveLabel: "Play a real game" }} />
      {!playingOn && !over && (
        <Dialog title="Lesson complete" footer={footer} onClose={() => setPlayingOn(true)}>
          <ul className="list-disc space-y-1.5 pl-5 marker:text-accent">
            <li>Link neighbours in one suit, three or more if you can.</li>
            <li>Pick cards whose arrows agree: one card out of phase can cost more than it adds.</li>
            <li>Cards are scarce, so hold back those that will make more next turn.</li>
          </ul>
        </Dialog>
      )}
    </>
  );
}

function GuidedTable({ game, lesson, onSkip }: LessonProps & { onSkip: () => void }): ReactElement {
  const state = useStore(game);
  const lines = useGameLines(state);
  const [progress, setProgress] = useState<Progress>({ begun: false, triedClash: false, lingering: true });
  const model = useTableModel({
    ...state,
    objection: (draft) =>
      stepAt(lesson, state.view, draft, progress).confirms ? null : "Not yet: the tutorial has a step to go.",
  });

  const { cards } = model.draft;
  const begun = progress.begun || cards.length > 0;
  const triedClash = progress.triedClash || containsAll(cards, [...lesson.run, lesson.clash]);
  const paysOff = state.view.turn >= PAYOFF_TURN;
  const lingering = progress.lingering && !(paysOff && cards.length > 0);
  if (begun !== progress.begun || triedClash !== progress.triedClash || lingering !== progress.lingering)
    setProgress({ begun, triedClash, lingering });
  const waits = !begun || (paysOff && lingering);

  const step = stepAt(lesson, state.view, model.draft, progress);
  const card = (
    <LessonCard
      step={step.number}
      steps={STEP_COUNT}
      title={step.title}
      onNext={waits ? () => setProgress({ ...progress, begun: true, lingering: !paysOff }) : undefined}
      onSkip={onSkip}
    >
      {step.text}
    </LessonCard>
  );
  return (
    <GameFrame game={game} title={`Tutorial: ${deckOf(lesson.faction).name}`}>
      <Table
        model={model}
        lines={lines}
        menu={<GameMenu game={game} lines={lines} />}
        coaching={{ ...step, card }}
      />
    </GameFrame>
  );
}
