import clsx from "clsx";
import { ChevronDown, MessageSquare, Unplug } from "lucide-react";
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { useStore } from "zustand";
import { Button, IconButton } from "@/components/ui/Button";
import { counted } from "@/lib/engine/core/words";
import { goOnline, useAccount } from "@/lib/stores/online/account";
import { remember } from "@/lib/stores/online/memory";
import { useSector, type SectorRoom } from "@/lib/stores/online/sector";
import { Chat, useChatLines } from "../social/Chat";

/** Screens on which the chat can stay open without hiding the view. */
const WIDE_SCREEN = "(min-width: 1024px) and (min-height: 640px)";

const flySolo = (): void => remember({ fliesOnline: false });

/** The sector's chat, or why there is none. */
export function SectorChat(): ReactElement {
  const room = useSector((state) => state.room);
  const failure = useAccount((state) => state.failure);
  if (room) return <Channel room={room} />;
  return (
    <NoSignal text={failure?.message ?? "Going online…"}>
      {failure && (
        <Button size="sm" onClick={goOnline}>
          Try again
        </Button>
      )}
    </NoSignal>
  );
}

function NoSignal({ text, children }: { text: string; children?: ReactNode }): ReactElement {
  return (
    <div className="panel flex max-w-40 flex-wrap gap-1.5 p-2 lg:max-w-56">
      <p role="status" className="w-full px-1 text-sm text-muted">
        {text}
      </p>
      {children}
      <Button size="sm" onClick={flySolo}>
        Fly solo
      </Button>
    </div>
  );
}

function Channel({ room }: { room: SectorRoom }): ReactElement {
  const { connection } = useStore(room.network);
  const others = useStore(room.people, ({ pilots }) => Math.max(0, pilots.length - 1));
  const name = useAccount(({ account }) => account?.name);
  const [open, setOpen] = useState(() => matchMedia(WIDE_SCREEN).matches);
  const [lastRead, setLastRead] = useState(0);
  const newest = useChatLines(room).at(-1)?.key ?? 0;
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" && event.key !== "/") return;
      const inUse = event.key === "/" ? "input, [role=dialog]" : "input, button, a, [role=dialog]";
      if (event.target instanceof Element && event.target.closest(inUse)) return;
      if (event.key === "Enter") event.preventDefault();
      flushSync(() => setOpen(true));
      input.current?.focus();
    };
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);

  if (connection.status === "ended") return <NoSignal text={connection.reason.message} />;
  if (connection.status !== "open") {
    return <NoSignal text={connection.status === "lost" ? "Signal lost. Reconnecting…" : "Going online…"} />;
  }
  if (!open) {
    return (
      <Button
        icon={MessageSquare}
        className={clsx(newest > lastRead && "border-warn! *:text-warn")}
        onClick={() => setOpen(true)}
      >
        <span>{newest > lastRead ? "New chat" : "Chat"}</span>
      </Button>
    );
  }

  const fold = (): void => {
    setLastRead(newest);
    setOpen(false);
  };
  // The helm gets its keys back once a line is sent, or on Escape.
  const release = (): void => input.current?.blur();
  return (
    <section
      aria-label="Sector chat"
      className="panel w-[calc(100vw-1rem)] sm:w-80 px-3 pb-2 max-lg:absolute max-lg:bottom-2 max-lg:left-2 max-lg:z-20 max-lg:bg-deep"
      onSubmit={release}
      onKeyUp={({ key }) => key === "Escape" && release()}
    >
      <header className="-mr-2 flex items-center">
        <p className="min-w-0 flex-1 truncate text-xs text-muted">
          <b className="font-display text-sm text-accent">{name}</b> ·{" "}
          {others > 0 ? counted(others, "other pilot") : "alone here"}
        </p>
        <IconButton icon={Unplug} label="Fly solo" onClick={flySolo} />
        <IconButton icon={ChevronDown} label="Fold the chat" onClick={fold} />
      </header>
      <Chat room={room} inputRef={input} className="h-36" />
    </section>
  );
}
