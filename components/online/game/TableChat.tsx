import clsx from "clsx";
import { MessageSquare, X } from "lucide-react";
import { useRef, useState, type ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import type { AnyRoom } from "@/lib/stores/online/room";
import { Chat } from "../social/Chat";
import { useChatLines } from "../social/use-chat-lines";

function focus(input: HTMLInputElement | null): void {
  input?.focus();
}

/** A button that shows the newest unread line, and opens the chat above the bar. */
export function TableChat({ room }: { room: AnyRoom }): ReactElement {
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
