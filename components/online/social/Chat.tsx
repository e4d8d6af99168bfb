import clsx from "clsx";
import { SendHorizontal } from "lucide-react";
import {
  useEffect,
  useRef,
  useState,
  type DOMAttributes,
  type ReactElement,
  type Ref,
  type SubmitEvent,
} from "react";
import { useStore } from "zustand";
import { IconButton } from "@/components/ui/Button";
import { Dialog } from "@/components/ui/Dialog";
import { onDemand } from "@/components/ui/on-demand";
import { LIMITS } from "@/lib/protocol/online/limits";
import type { NamedPilot } from "@/lib/protocol/online/pilot";
import { useAccount } from "@/lib/stores/online/account";
import { isBlocked, useBlockedPilots } from "@/lib/stores/online/blocks";
import { enterLine, isMeetingRoom } from "@/lib/stores/online/chat-commands";
import type { AnyRoom, ChatLine } from "@/lib/stores/online/room";

const BlockAndReport = onDemand(async () => (await import("./BlockAndReport")).BlockAndReport);

const FOLLOW_PX = 40;

interface ChatProps {
  room: AnyRoom;
  inputRef?: Ref<HTMLInputElement>;
  /** Sets the height. */
  className?: string;
}

export function Chat({ room, inputRef, className }: ChatProps): ReactElement {
  const lines = useChatLines(room);
  const [draft, setDraft] = useState("");
  const [picked, setPicked] = useState<NamedPilot | null>(null);
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const newest = lines.at(-1);
  useEffect(() => {
    if (box.current && following.current) box.current.scrollTop = box.current.scrollHeight;
  }, [newest]);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (draft.trim() === "") return;
    following.current = true;
    setDraft("");
    if (!(await enterLine(room, draft))) setDraft((typed) => typed || draft);
  }

  /** Opens the pilot's card or, where there is none, offers only to block or report them. */
  function pick(speaker: NamedPilot): void {
    const pilot = isMeetingRoom(room) && room.people.getState().pilots.find(({ id }) => id === speaker.id);
    if (pilot) room.pick(pilot);
    else setPicked(speaker);
  }

  return (
    <div className={clsx("flex min-h-0 flex-col gap-2", className)}>
      {!isMeetingRoom(room) && (
        <ul aria-label="Players" className="flex flex-wrap gap-x-3 border-b border-line pb-1 text-sm">
          {room.present().map((pilot) => (
            <li key={pilot.id} className="flex items-center leading-6">
              <Name pilot={pilot} onPick={pick} />
            </li>
          ))}
        </ul>
      )}
      <div
        ref={box}
        role="log"
        aria-label="Chat"
        tabIndex={0}
        className="min-h-0 flex-1 space-y-0.5 overflow-x-clip overflow-y-auto text-sm leading-snug wrap-anywhere select-text"
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
        }}
      >
        {lines.length === 0 && (
          <p className="text-faint">
            {isMeetingRoom(room)
              ? "Say hello, or challenge a pilot with /duel and their name."
              : "Nothing said yet."}
          </p>
        )}
        {lines.map(({ key, from, text }) => (
          <p key={key} className={clsx("overflow-clip", !from && "text-muted italic")}>
            {from && <Name pilot={from} onPick={pick} />} <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <form className="flex gap-1" onSubmit={send}>
        <input
          ref={inputRef}
          aria-label="Message"
          placeholder={isMeetingRoom(room) ? "Message, or /duel name" : "Message"}
          value={draft}
          maxLength={LIMITS.chatLength}
          autoComplete="off"
          enterKeyHint="send"
          className="field w-0 flex-1 sm:text-sm"
          onChange={({ target }) => setDraft(target.value)}
        />
        <IconButton type="submit" icon={SendHorizontal} label="Send" />
      </form>
      {picked && (
        // Escape would otherwise go on to close the chat that holds the dialog.
        <div className="contents" onKeyDown={(event) => event.stopPropagation()}>
          <Dialog title={picked.name} size="sm" onClose={() => setPicked(null)}>
            <BlockAndReport room={room} pilot={picked} />
          </Dialog>
        </div>
      )}
    </div>
  );
}

function Name({ pilot, onPick }: { pilot: NamedPilot; onPick: (pilot: NamedPilot) => void }): ReactElement {
  const isOwn = useAccount(({ account }) => account?.id === pilot.id);
  if (isOwn) return <b className="font-display text-accent">{pilot.name}</b>;
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      className="font-display font-bold text-warn -outline-offset-2 hover:underline"
      {...pickHandlers(() => onPick(pilot))}
    >
      {pilot.name}
    </button>
  );
}

/** A right-click or a long press does what a click, a tap or Enter does. */
export function pickHandlers(pick: () => void): DOMAttributes<HTMLElement> {
  return {
    onClick: pick,
    onContextMenu(event) {
      event.preventDefault();
      pick();
    },
  };
}

/** The chat, less what pilots said before they were blocked. The server holds back the rest. */
export function useChatLines(room: AnyRoom): ChatLine[] {
  const blocked = useBlockedPilots();
  return useStore(room.chat).lines.filter(({ from }) => !from || !isBlocked(from.id, blocked));
}
