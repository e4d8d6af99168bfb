import { ArrowLeft, Eye } from "lucide-react";
import type { ReactElement } from "react";
import { useStore } from "zustand";
import { LinkButton } from "@/components/ui/Button";
import type { GameTypes, Viewer } from "@/lib/engine/core/contract";
import { counted } from "@/lib/engine/core/words";
import type { Table } from "@/lib/protocol/online/game-room";
import { TIMEOUTS_TO_FORFEIT } from "@/lib/protocol/online/limits";
import type { GameStore } from "@/lib/stores/game-store";
import type { TableRoom } from "@/lib/stores/online/table";
import { kindOf } from "../names";
import { useTabAlert } from "../use-tab-alert";
import { Clock } from "./Clock";
import { TableChat } from "./TableChat";
import { useExit } from "./use-exit";

export interface TableProps {
  room: TableRoom;
  table: Table;
  seat: Viewer;
  game: GameStore<GameTypes>;
}

/** What most needs saying about the people at the table, if anything. */
function warningOf({ stage, seats, pilots }: Table, own: Viewer): string | null {
  if (stage !== "playing") return null;
  const missed = own === null ? 0 : (seats[own]?.timeouts ?? 0);
  if (missed > 0) return `Timed out: ${TIMEOUTS_TO_FORFEIT - missed} more in a row and you forfeit`;
  const away = pilots[seats.findIndex(({ connected }) => !connected)];
  if (away) return `${away.name} is away; the seat is held`;
  const slow = seats.findIndex(({ timeouts }) => timeouts > 0);
  return slow < 0 ? null : `${pilots[slow]?.name} missed ${counted(seats[slow]?.timeouts ?? 0, "turn")}`;
}

export function TableBar({ room, table, seat, game }: TableProps): ReactElement {
  const exit = useExit();
  const deadline = useStore(game, (state) => state.deadline);
  const isAsked = useStore(game, ({ prompt }) => prompt !== null);
  useTabAlert(isAsked && "Your move");
  const warning = warningOf(table, seat);
  return (
    <>
      <LinkButton tone="ghost" size="sm" icon={ArrowLeft} href={exit.href} aria-label={exit.label} />
      <p role="status" className="line-clamp-2 min-w-0 flex-1 text-xs leading-tight text-muted sm:text-sm">
        {warning ? (
          <span className="text-warn">{warning}</span>
        ) : (
          `${seat === null ? "Watching: " : ""}${kindOf(table)}`
        )}
      </p>
      {table.spectators > 0 && (
        <p className="flex items-center gap-1 text-sm text-muted">
          <Eye aria-hidden className="size-4" />
          {table.spectators}
          <span className="max-md:sr-only"> watching</span>
        </p>
      )}
      <TableChat room={room} />
      {deadline !== null && <Clock deadline={deadline} isOwn={isAsked} />}
    </>
  );
}
