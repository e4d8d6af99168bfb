"use client";

import { Lightbulb, LoaderCircle } from "lucide-react";
import { useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { Button } from "@/components/ui/Button";
import type { GameTypes } from "@/lib/engine/core/contract";
import type { GameStore } from "@/lib/stores/game-store";

interface HintButtonProps<G extends GameTypes> {
  game: GameStore<G>;
  /** Lays the suggestion out for the player to confirm or change. */
  onHint: (action: G["action"]) => void;
  className?: string;
}

/** Offered only when every opponent is an NPC. */
export function HintButton<G extends GameTypes>({
  game,
  onHint,
  className,
}: HintButtonProps<G>): ReactElement | null {
  const [thinking, setThinking] = useState(false);
  const solo = useStore(
    game,
    ({ players, seats }) => seats.length === 1 && players.filter(({ skill }) => !skill).length === 1,
  );
  const asked = useStore(game, ({ prompt }) => prompt !== null);
  if (!solo) return null;

  const ask = async (): Promise<void> => {
    if (thinking) return;
    setThinking(true);
    const action = await game
      .getState()
      .hint()
      .finally(() => setThinking(false));
    if (action) onHint(action);
  };
  return (
    <Button
      icon={thinking ? LoaderCircle : Lightbulb}
      disabled={!asked}
      aria-busy={thinking}
      className={className}
      onClick={ask}
    >
      Hint
    </Button>
  );
}
