import { ArrowLeft, ChartLine, Ellipsis, Eye, Pause, Play, StepBack, StepForward } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { Button, IconButton, LinkButton } from "@/components/ui/Button";
import { useWakeLock } from "@/components/ui/use-wake-lock";
import type { GameTypes } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import type { ReplayPlayer } from "@/lib/stores/replay-player";

interface ReplayControlsProps {
  player: ReplayPlayer<GameTypes>;
  /** Left out for a game that cannot be reviewed. */
  onReview?: () => void;
  onMore: () => void;
}

export function ReplayControls({ player, onReview, onMore }: ReplayControlsProps): ReactElement {
  const { game, position, length, seat, running, toggle, step, seek, watch } = useStore(player);
  const players = useStore(game, (state) => state.players);
  useWakeLock(running);
  return (
    <>
      <LinkButton tone="ghost" size="sm" icon={ArrowLeft} href="/replays" aria-label="All replays" />
      {players.length === 1 ? (
        <span className="mr-auto" />
      ) : (
        <Button
          size="sm"
          icon={Eye}
          title="Switch to the next side's view"
          className="mr-auto"
          onClick={() => watch((seat + 1) % players.length)}
        >
          <span className="sr-only">Switch side, now seen by </span>
          <span className="max-w-24 truncate">{at(players, seat).name}</span>
        </Button>
      )}
      <div className="order-last flex w-full items-center gap-1 md:order-none md:w-auto md:flex-1 short:order-none short:w-auto short:flex-1">
        <IconButton
          icon={StepBack}
          label="Step back"
          aria-disabled={position === 0}
          onClick={() => seek(position - 1)}
        />
        <IconButton
          tone="primary"
          icon={running ? Pause : Play}
          label={running ? "Pause" : "Play"}
          onClick={toggle}
        />
        <IconButton
          icon={StepForward}
          label="Step forward"
          aria-disabled={position === length}
          onClick={step}
        />
        <input
          type="range"
          aria-label="Position"
          aria-valuetext={`Move ${position} of ${length}`}
          max={length}
          value={position}
          className="h-8 w-0 flex-1 accent-accent"
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
        <span aria-hidden className="w-16 text-center text-sm text-muted">
          {position} / {length}
        </span>
      </div>
      {onReview && (
        <Button size="sm" icon={ChartLine} onClick={onReview}>
          Review
        </Button>
      )}
      <IconButton icon={Ellipsis} label="More" onClick={onMore} />
    </>
  );
}
