import clsx from "clsx";
import { SendHorizontal } from "lucide-react";
import { useEffect, useRef, useState, type ReactElement, type Ref, type SubmitEvent } from "react";
import { IconButton } from "@/components/ui/Button";
import { LIMITS } from "@/lib/protocol/online/limits";
import { notify } from "@/lib/stores/notices";
import { useAccount } from "@/lib/stores/online/account";
import { enterLine, isCommons } from "@/lib/stores/online/chat-commands";
import { setMuted } from "@/lib/stores/online/memory";
import type { AnyRoom, ChatLine } from "@/lib/stores/online/room";
import { pickHandlers } from "./pick-handlers";
import { useChatLines } from "./use-chat-lines";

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

  return (
    <div className={clsx("flex min-h-0 flex-col gap-2", className)}>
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
            {isCommons(room)
              ? "Say hello, or challenge a pilot with /duel and their name."
              : "Nothing said yet."}
          </p>
        )}
        {lines.map(({ key, from, text }) => (
          <p key={key} className={clsx("overflow-clip", !from && "text-muted italic")}>
            {from && <Speaker room={room} speaker={from} />} <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <form className="flex gap-1" onSubmit={send}>
        <input
          ref={inputRef}
          aria-label="Message"
          placeholder={isCommons(room) ? "Message, or /duel name" : "Message"}
          value={draft}
          maxLength={LIMITS.chatLength}
          autoComplete="off"
          enterKeyHint="send"
          className="field w-0 flex-1 sm:text-sm"
          onChange={({ target }) => setDraft(target.value)}
        />
        <IconButton type="submit" icon={SendHorizontal} label="Send" />
      </form>
    </div>
  );
}

/** Pressing a name opens that pilot's card or, where there is none to open, offers to mute them. */
function Speaker({ room, speaker }: { room: AnyRoom; speaker: NonNullable<ChatLine["from"]> }): ReactElement {
  const isOwn = useAccount(({ account }) => account?.id === speaker.id);
  if (isOwn) return <b className="font-display text-accent">{speaker.name}</b>;

  function pick(): void {
    const pilot = isCommons(room) && room.people.getState().pilots.find(({ id }) => id === speaker.id);
    if (pilot) return room.pick(pilot);
    const action = { label: "Mute", run: () => setMuted(speaker, true) };
    notify({ tone: "info", text: `Hide what ${speaker.name} says?`, action });
  }
  return (
    <button
      type="button"
      className="font-display font-bold text-warn -outline-offset-2 hover:underline"
      {...pickHandlers(pick)}
    >
      {speaker.name}
    </button>
  );
}
