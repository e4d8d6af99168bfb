import { UserX } from "lucide-react";
import { useState, type ReactElement } from "react";
import { useStore } from "zustand";
import { Button } from "@/components/ui/Button";
import { ConfirmDialog } from "@/components/ui/Dialog";
import type { Seat, Viewer } from "@/lib/engine/core/contract";
import { counted, minutesAndSeconds } from "@/lib/engine/core/words";
import type { RoomState } from "@/lib/protocol/online/game-room";
import { TIMEOUTS_TO_FORFEIT } from "@/lib/protocol/online/limits";
import type { TableRoom } from "@/lib/stores/online/table";
import { kindOf } from "../modes";
import { useNow } from "../timing";

type Player = RoomState["seats"][number] & { seat: Seat; name: string };

/** Those who are still in a running game. */
function playersOf({ stage, seats, pilots }: RoomState): Player[] {
  const players = seats.map((state, seat) => ({ ...state, seat, name: pilots[seat]?.name ?? "" }));
  return players.filter(({ isOut }) => stage === "playing" && !isOut);
}

function warningOf(players: Player[], own: Viewer, away: Player | undefined): string | null {
  const missed = players.find(({ seat }) => seat === own)?.timeouts ?? 0;
  if (missed > 0) return `Timed out: ${TIMEOUTS_TO_FORFEIT - missed} more in a row and you forfeit`;
  if (away) return `${away.name} is away`;
  const slow = players.find(({ timeouts }) => timeouts > 0);
  return slow ? `${slow.name} missed ${counted(slow.timeouts, "turn")}` : null;
}

/** What most needs saying about the people at the table, and the way to drop one who has gone. */
export function TableStatus({
  room,
  table,
  seat,
}: {
  room: TableRoom;
  table: RoomState;
  seat: Viewer;
}): ReactElement {
  const { toldAt, heldUntil } = useStore(room.state);
  const now = useNow();
  const players = playersOf(table);
  const [away] = players
    .filter((player) => !player.connected && player.seat !== seat)
    .sort((a, b) => (a.dropInMs ?? 0) - (b.dropInMs ?? 0));
  const isPlaying = players.some((player) => player.seat === seat);
  const dropAt = isPlaying && away?.dropInMs !== undefined ? toldAt + away.dropInMs : null;
  const mayDrop = dropAt !== null && dropAt <= now;
  const warning = warningOf(players, seat, away);
  const wait = (until: number): string => minutesAndSeconds(Math.ceil((until - now) / 1000));
  const detail =
    heldUntil > now
      ? `; the clock waits ${wait(heldUntil)}`
      : dropAt !== null && !mayDrop && `; the seat is held ${wait(dropAt)}`;

  return (
    <>
      <p className="line-clamp-2 min-w-0 flex-1 text-xs leading-tight text-muted sm:text-sm">
        <span role="status" className={warning ? "text-warn" : undefined}>
          {warning ?? `${seat === null ? "Watching: " : ""}${kindOf(table)}`}
        </span>
        {/* Outside the status, which would be read out every second. */}
        {away && <span className="text-warn">{detail}</span>}
      </p>
      {away && mayDrop && <DropButton key={away.seat} name={away.name} onDrop={() => room.drop(away.seat)} />}
    </>
  );
}

function DropButton({ name, onDrop }: { name: string; onDrop: () => void }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="sm" icon={UserX} aria-label={`Drop ${name}`} onClick={() => setAsking(true)}>
        Drop
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`Drop ${name}?`}
          confirmLabel="Drop"
          onConfirm={onDrop}
          onClose={() => setAsking(false)}
        >
          <p>They forfeit this game, and can&apos;t come back to it. You can also go on waiting.</p>
        </ConfirmDialog>
      )}
    </>
  );
}
