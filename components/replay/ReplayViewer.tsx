"use client";

import { useCallback, useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { BarLayout } from "@/components/game/BarLayout";
import type { ReplayViewerProps } from "@/components/games";
import { useOwned } from "@/components/ui/use-owned";
import type { Judgement } from "@/lib/ai/coach";
import type { GameTypes } from "@/lib/engine/core/contract";
import { createReplayPlayer, type ReplayPlayer } from "@/lib/stores/replay-player";
import { PuzzleScreen } from "./PuzzleScreen";
import { ReplayControls } from "./ReplayControls";
import { ReplayMenu } from "./ReplayMenu";
import { ReviewDialog } from "./ReviewDialog";

function closePlayer(player: ReplayPlayer<GameTypes>): void {
  player.getState().close();
}

export function ReplayViewer(props: ReplayViewerProps): ReactElement | null {
  const { screen, timeline } = props;
  const open = useCallback(() => createReplayPlayer(timeline, screen.presenter), [timeline, screen]);
  const player = useOwned(open, closePlayer);
  return player && <Viewer {...props} player={player} />;
}

function Viewer({
  screen,
  timeline,
  startInReview,
  extra,
  player,
}: ReplayViewerProps & { player: ReplayPlayer<GameTypes> }): ReactElement {
  const { game, position, seat, seek } = useStore(player);
  const [dialog, setDialog] = useState<"review" | "menu" | null>(startInReview ? "review" : null);
  const [puzzle, setPuzzle] = useState<Judgement | null>(null);
  const { steps } = timeline;
  const close = (): void => setDialog(null);
  const show = (name: typeof dialog): void => {
    seek(position);
    setDialog(name);
  };

  if (puzzle && steps) {
    return (
      <PuzzleScreen
        screen={screen}
        timeline={timeline}
        steps={steps}
        moment={puzzle}
        onLeave={() => setPuzzle(null)}
      />
    );
  }
  const controls = (
    <ReplayControls
      player={player}
      onReview={steps ? () => show("review") : undefined}
      onMore={() => show("menu")}
    />
  );
  return (
    <BarLayout
      label="Replay controls"
      bar={
        <>
          {controls}
          {extra}
        </>
      }
    >
      {screen.render(game)}
      {dialog === "menu" && (
        <ReplayMenu timeline={timeline} position={position} seat={seat} onClose={close} />
      )}
      {dialog === "review" && steps && (
        <ReviewDialog
          timeline={timeline}
          seat={seat}
          onClose={close}
          onRetry={setPuzzle}
          onShow={(index) => {
            seek(index);
            close();
          }}
        />
      )}
    </BarLayout>
  );
}
