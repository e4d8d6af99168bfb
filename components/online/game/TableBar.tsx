import clsx from "clsx";
import { ArrowLeft, Eye, MessageSquare, Pause, Timer, X } from "lucide-react";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { Button, LinkButton } from "@/components/ui/Button";
import { useWakeLock } from "@/components/ui/use-wake-lock";
import { SOUNDS } from "@/lib/audio/common-sounds";
import { playSound } from "@/lib/audio/synth";
import type { GameTypes, Viewer } from "@/lib/engine/core/contract";
import { minutesAndSeconds } from "@/lib/engine/core/words";
import type { RoomState } from "@/lib/protocol/online/game-room";
import { TIMES } from "@/lib/protocol/online/limits";
import type { GameStore } from "@/lib/stores/game-store";
import { isLive, type AnyRoom } from "@/lib/stores/online/room";
import type { TableRoom } from "@/lib/stores/online/table";
import { useTabAlert } from "../alerts";
import { useExit } from "../links";
import { Chat, useChatLines } from "../social/Chat";
import { useIsPast, useNow } from "../timing";
import { TableStatus } from "./TableStatus";

const HURRY_SECONDS = 15;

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
  const isKnown = useStore(room.network, ({ connection }) => isLive(connection));
  const isAsked = useStore(game, ({ prompt }) => prompt !== null);
  const hurry = useIsPast(isAsked && isKnown && deadline !== null ? deadline - HURRY_SECONDS * 1000 : null);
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

interface ClockProps {
  deadline: number;
  /** The clock is paused until this time. */
  heldUntil: number;
  isOwn: boolean;
  hurry: boolean;
  /** Without a connection, this page can't know what the clock is doing. */
  isKnown: boolean;
}

/** The time left for the open move, in figures and as a fuse along the bar. */
function Clock({ deadline, heldUntil, isOwn, hurry, isKnown }: ClockProps): ReactElement {
  const now = useNow();
  const seconds = Math.max(0, Math.ceil((deadline - Math.max(now, heldUntil)) / 1000));
  const Icon = now < heldUntil || !isKnown ? Pause : Timer;
  useEffect(() => {
    if (hurry) playSound(SOUNDS.lowClock);
  }, [hurry]);

  return (
    <div className={hurry ? "text-bad" : isOwn && isKnown ? "text-accent" : "text-muted"}>
      <p
        role="timer"
        aria-label={isOwn ? "Your time" : "Their time"}
        className={clsx(
          "flex w-19 items-center gap-1.5 font-display text-xl font-bold",
          hurry && "animate-pulse",
        )}
      >
        <Icon aria-hidden className="size-4 shrink-0" />
        {isKnown ? minutesAndSeconds(seconds) : "–:–"}
      </p>
      <span
        className="absolute inset-x-0 -top-px h-0.5 origin-right bg-current transition-[scale] duration-300"
        style={{ scale: `${isKnown ? Math.min(1, (seconds * 1000) / TIMES.turn) : 0} 1` }}
      />
      <p role="alert" className="sr-only">
        {hurry && `${HURRY_SECONDS} seconds left`}
      </p>
    </div>
  );
}

function focus(input: HTMLInputElement | null): void {
  input?.focus();
}

/** A button that shows the newest unread line, and opens the chat above the bar. */
function TableChat({ room }: { room: AnyRoom }): ReactElement {
  const [open, setOpen] = useState(false);
  const [lastRead, setLastRead] = useState(0);
  const button = useRef<HTMLButtonElement>(null);
  const newest = useChatLines(room).at(-1);
  const unread =
    !open && newest && newest.key > lastRead ? `${newest.from?.name ?? "Note"}: ${newest.text}` : null;
  const toggle = (): void => {
    setLastRead(newest?.key ?? 0);
    setOpen(!open);
    if (open) button.current?.focus();
  };

  return (
    <div onKeyDown={({ key }) => key === "Escape" && open && toggle()}>
      <Button
        ref={button}
        tone="ghost"
        size="sm"
        icon={open ? X : MessageSquare}
        aria-expanded={open}
        className={clsx(unread && "*:text-warn")}
        onClick={toggle}
      >
        <span className={unread ? "sr-only" : "max-sm:sr-only"}>Chat</span>
        {unread && <span className="max-w-[22vw] truncate font-sans font-normal">{unread}</span>}
      </Button>
      <p role="status" className="sr-only">
        {unread}
      </p>
      {open && (
        <div className="panel absolute right-2 bottom-full z-40 mb-2 w-80 max-w-[calc(100vw-1rem)] animate-rise bg-deep p-3 shadow-2xl">
          <Chat room={room} inputRef={focus} className="h-56 short:h-40" />
        </div>
      )}
    </div>
  );
}
