"use client";

import clsx from "clsx";
import { ChartLine, Handshake, RotateCcw, Skull, Trophy } from "lucide-react";
import { useEffect, useState, type ReactElement, type ReactNode } from "react";
import { useStore } from "zustand";
import { Button, LinkButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { useJustAppeared } from "@/components/ui/press-guard";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { playSound } from "@/lib/audio/synth";
import type { GameTypes, Outcome, Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import type { GameState, GameStore } from "@/lib/stores/game-store";
import { reviewHref } from "./links";
import { Moment } from "./moment/Moment";
import { endScene } from "./moment/scenes";

interface EndScreenProps<G extends GameTypes> extends EndActions {
  game: GameStore<G>;
  /** The picture for the scene before the result, of the seat that it is about. */
  art: (seat: Seat) => ReactNode;
  /** How it ended, the final figures and any reward. */
  children: ReactNode;
}

/** Appears once playback has shown the end of the game. */
export function EndScreen<G extends GameTypes>({ game, ...props }: EndScreenProps<G>): ReactElement | null {
  const outcome = useStore(game, (state) => state.outcome);
  const { seats, players } = game.getState();
  return outcome && <Ending {...props} outcome={outcome} seats={seats} players={players} />;
}

export interface EndActions {
  /** The id of the saved record, for the coach's review; null for a game that is not kept. */
  recordId: string | null;
  /** Where the review is, for a record that is not in this browser. */
  reviewAt?: string;
  onRematch?: () => void;
  rematchLabel?: string;
  onLeave: () => void;
  leaveLabel: string;
  /** Shown under the final figures, such as a change of rank. */
  afterword?: ReactNode;
}

interface ResultDialogProps extends EndActions, Pick<GameState<GameTypes>, "seats" | "players"> {
  outcome: Outcome;
  art: (seat: Seat) => ReactNode;
  children: ReactNode;
}

const VERDICTS = {
  won: { icon: Trophy, colour: "text-warn", sound: SOUNDS.victory },
  lost: { icon: Skull, colour: "text-bad", sound: SOUNDS.defeat },
  drawn: { icon: Handshake, colour: "text-muted", sound: SOUNDS.yourTurn },
};

function judge({ outcome: { winner }, seats, players }: ResultDialogProps): {
  verdict: keyof typeof VERDICTS;
  title: string;
} {
  if (winner === null) return { verdict: "drawn", title: "Draw" };
  if (seats.length !== 1) return { verdict: "won", title: `${at(players, winner).name} wins` };
  return seats.includes(winner) ? { verdict: "won", title: "Victory" } : { verdict: "lost", title: "Defeat" };
}

function Ending(props: ResultDialogProps): ReactElement {
  const { verdict, title } = judge(props);
  const { outcome, seats, recordId, art } = props;
  const { winner } = outcome;
  const { sound } = VERDICTS[verdict];
  useEffect(() => playSound(sound), [sound]);
  const won = verdict === "won";
  const scene = winner === null ? null : endScene(won, title, recordId, art(won ? winner : at(seats, 0)));
  return (
    <Moment scene={scene}>
      <ResultDialog {...props} />
    </Moment>
  );
}

function ResultDialog(props: ResultDialogProps): ReactElement {
  const { verdict, title } = judge(props);
  const { recordId, onRematch, onLeave, leaveLabel, children } = props;
  const { reviewAt, rematchLabel = "Rematch", afterword } = props;
  const { icon: Icon, colour } = VERDICTS[verdict];
  const [open, setOpen] = useState(true);
  // It opens by itself, often under a finger that is tapping to skip the last animation.
  const justAppeared = useJustAppeared();

  if (!open) {
    return (
      <Button
        tone="primary"
        size="lg"
        className="fixed bottom-6 left-1/2 z-40 -translate-x-1/2"
        onClick={() => setOpen(true)}
      >
        Show the result
      </Button>
    );
  }
  const footer = (
    <div className={clsx("contents", justAppeared && "pointer-events-none")}>
      {recordId && (
        <LinkButton
          tone="ghost"
          icon={ChartLine}
          href={reviewAt ?? reviewHref(recordId)}
          className="mr-auto max-sm:order-last max-sm:w-full"
        >
          Review
        </LinkButton>
      )}
      <Button tone={onRematch ? "plain" : "primary"} className="max-sm:grow" onClick={onLeave}>
        {leaveLabel}
      </Button>
      {onRematch && (
        <Button tone="primary" icon={RotateCcw} className="max-sm:grow" onClick={onRematch}>
          {rematchLabel}
        </Button>
      )}
    </div>
  );
  return (
    <Dialog title={title} hideTitle footer={footer} onClose={() => setOpen(false)}>
      <div
        aria-hidden
        className={clsx(
          "mb-4 flex animate-pop flex-col items-center gap-2 low:mb-2 low:flex-row low:justify-center",
          colour,
        )}
      >
        <Icon className="size-12 drop-shadow-[0_0_18px_currentColor] low:size-8" />
        <p className="text-center font-display text-4xl font-bold tracking-widest wrap-anywhere uppercase low:text-2xl">
          {title}
        </p>
      </div>
      {children}
      {afterword}
    </Dialog>
  );
}
