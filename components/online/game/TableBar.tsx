import { ArrowLeft, Eye } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { LinkButton } from "@/components/ui/Button";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { useWakeLock } from "@/components/ui/use-wake-lock";
import type { GameTypes, Viewer } from "@/lib/engine/core/contract";
import type { RoomState } from "@/lib/protocol/online/game-room";
import { isLive } from "@/lib/session/online/link";
import type { GameStore } from "@/lib/stores/game-store";
import type { TableRoom } from "@/lib/stores/online/table";
import { useHasCome } from "../use-now";
import { useTabAlert } from "../use-tab-alert";
import { Clock, HURRY_SECONDS } from "./Clock";
import { TableChat } from "./TableChat";
import { TableStatus } from "./TableStatus";
import { useExit } from "./use-exit";

export interface TableProps {
  room: TableRoom;
  table: RoomState;
  seat: Viewer;
  game: GameStore<GameTypes>;
}

export function TableBar({ room, table, seat, game }: TableProps): ReactElement {
  const exit = useExit();
  const deadline = useStore(game, (state) => state.deadline);
  const heldUntil = useStore(room.state, (state) => state.heldUntil);
  const isKnown = useStore(room.line, ({ connection }) => isLive(connection));
  const isAsked = useStore(game, ({ prompt }) => prompt !== null);
  const hurry = useHasCome(isAsked && isKnown && deadline !== null ? deadline - HURRY_SECONDS * 1000 : null);
  useTabAlert(
    hurry ? "Your time is running out" : isAsked && "Your move",
    hurry ? SOUNDS.lowClock : SOUNDS.yourTurn,
  );
  useWakeLock(table.stage === "playing" && (!isAsked || deadline !== null));
  return (
    <>
      <LinkButton tone="ghost" size="sm" icon={ArrowLeft} href={exit.href} aria-label={exit.label} />
      <TableStatus room={room} table={table} seat={seat} />
      {table.spectators > 0 && (
        <p className="flex items-center gap-1 text-sm text-muted">
          <Eye aria-hidden className="size-4" />
          {table.spectators}
          <span className="max-md:sr-only"> watching</span>
        </p>
      )}
      <TableChat room={room} />
      {deadline !== null && (
        <Clock deadline={deadline} heldUntil={heldUntil} isOwn={isAsked} hurry={hurry} isKnown={isKnown} />
      )}
    </>
  );
}
