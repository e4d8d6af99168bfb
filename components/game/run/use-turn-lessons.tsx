import { useEffect, useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { Button } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import type { GameTypes, RulesId } from "@/lib/engine/core/contract";
import type { GameStore } from "@/lib/stores/game-store";
import { hasLearned, markLearned } from "@/lib/stores/runs";
import { LessonCard } from "../LessonCard";

export interface TurnLesson {
  title: string;
  text: string;
}

export interface ShownLesson {
  card?: ReactElement;
  dialog?: ReactElement;
}

interface TurnLessons<G extends GameTypes> {
  run: GameStore<G>;
  game: RulesId;
  topic: string;
  lessonsFor: (view: G["view"]) => TurnLesson[];
  turnsTaken: number;
  /** The screen has no room for a card. */
  cramped?: boolean;
}

/**
 * The lesson of a first run's first game, which moves on with each turn if it is not moved on by hand. It is a card
 * or, where that has no room, a dialog at the start of each turn.
 */
export function useTurnLessons<G extends GameTypes>(options: TurnLessons<G>): ShownLesson {
  const { run, game, topic, lessonsFor, turnsTaken, cramped } = options;
  const [lessons] = useState(() => {
    const { view, seats } = run.getState();
    return seats.length === 0 || hasLearned(game, topic) ? [] : lessonsFor(view);
  });
  const [read, setRead] = useState(0);
  const asked = useStore(run, ({ prompt }) => prompt !== null);
  const step = Math.max(read, turnsTaken);
  const lesson = lessons[step];
  const isFinished = lessons.length > 0 && !lesson;
  useEffect(() => {
    if (isFinished) markLearned(game, topic);
  }, [isFinished, game, topic]);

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
