import { Ban, CalendarDays, Users } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { DAILY_HREF } from "@/components/game/links";
import { LinkButton } from "@/components/ui/Button";
import { figure } from "@/lib/engine/core/words";
import { rankOf } from "@/lib/progression/ranks";
import type { Lobby } from "@/lib/protocol/online/lobby-room";
import type { Account } from "@/lib/protocol/online/pilot";
import { isBlocked, useBlockedPilots } from "@/lib/stores/online/blocks";
import type { LobbyRoom } from "@/lib/stores/online/lobby";
import { RankEmblem } from "../Rank";
import { Chat, pickHandlers } from "../social/Chat";
import { EmptyNote, Section } from "./Section";

const ACTIVITY_LABELS: Record<Lobby["pilots"][number]["doing"], string> = {
  lobby: "In the lobby",
  flying: "Flying",
  watching: "Watching",
  playing: "In a game",
};

/** Who is online, and the lobby's chat. */
export function PilotsOnline({ room, account }: { room: LobbyRoom; account: Account }): ReactElement {
  const lobby = useStore(room.state, (state) => state.lobby);
  const blocked = useBlockedPilots();
  const others = lobby?.pilots.filter(({ id }) => id !== account.id) ?? [];
  return (
    <Section icon={Users} title="Pilots" aside={lobby && `${figure(lobby.online)} online`}>
      {others.length === 0 ? (
        <EmptyNote>
          {lobby
            ? "You are the only one here. Invite a friend, play an NPC, or set a score for others to beat."
            : "Looking around…"}
          {lobby && (
            <LinkButton size="sm" icon={CalendarDays} href={DAILY_HREF} className="mt-2 w-full">
              Today&apos;s daily runs
            </LinkButton>
          )}
        </EmptyNote>
      ) : (
        <ul aria-label="Pilots online" className="-mx-2 max-h-36 shrink-0 overflow-y-auto">
          {others.map((pilot) => (
            <li key={pilot.id}>
              <button
                type="button"
                aria-haspopup="dialog"
                className="flex min-h-9 w-full items-center gap-2 rounded-lg px-2 text-left -outline-offset-2 transition hover:bg-white/8"
                {...pickHandlers(() => room.pick(pilot))}
              >
                <RankEmblem points={pilot.points.combat} className="size-6" />
                <span className="truncate font-display font-semibold">{pilot.name}</span>
                <span className="sr-only">, {rankOf(pilot.points.combat)}, </span>
                {isBlocked(pilot.id, blocked) && (
                  <Ban role="img" aria-label="blocked" className="size-3.5 shrink-0 text-faint" />
                )}
                <span
                  className={`ml-auto shrink-0 text-xs ${pilot.doing === "lobby" ? "text-good" : "text-muted"}`}
                >
                  {ACTIVITY_LABELS[pilot.doing]}
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
      <Chat room={room} className="h-44 grow border-t border-line pt-3" />
    </Section>
  );
}
