"use client";

import type { ReactElement, ReactNode } from "react";
import { useStore } from "zustand";
import { onDemand } from "@/components/ui/on-demand";
import type { GameTypes } from "@/lib/engine/core/contract";
import type { GameStore } from "@/lib/stores/game-store";
import type { EndActions } from "./ResultDialog";

export type { EndActions };

const ResultDialog = onDemand(async () => (await import("./ResultDialog")).ResultDialog, { preload: true });

interface EndScreenProps<G extends GameTypes> extends EndActions {
  game: GameStore<G>;
  /** How it ended, the final figures and any reward. */
  children: ReactNode;
}

/** Appears once playback has shown the end of the game. */
export function EndScreen<G extends GameTypes>({ game, ...props }: EndScreenProps<G>): ReactElement | null {
  const outcome = useStore(game, (state) => state.outcome);
  const { seats, players } = game.getState();
  return outcome && <ResultDialog {...props} outcome={outcome} seats={seats} players={players} />;
}
