"use client";

import { useCallback, type ReactElement } from "react";
import { useStore } from "zustand";
import type { GameScreen } from "@/components/game/GameFrame";
import { loadScreen } from "@/components/games";
import { onDemand } from "@/components/ui/on-demand";
import { useLoaded } from "@/components/ui/use-loaded";
import { useQuery } from "@/components/ui/use-query";
import type { Viewer } from "@/lib/engine/core/contract";
import { accept, type Result } from "@/lib/engine/core/result";
import { listed } from "@/lib/engine/core/words";
import type { RoomState } from "@/lib/protocol/online/game-room";
import type { Account } from "@/lib/protocol/online/pilot";
import { rulesOf, type Mode } from "@/lib/protocol/online/table";
import { TableRoom } from "@/lib/stores/online/table";
import { linkError } from "../links";
import { RequireAccount } from "../RequireAccount";
import { Reconnecting, useRoom } from "../room";
import { ErrorPage, LoadingPage } from "../status-pages";
import { Playing } from "./Playing";
import type { TableProps } from "./TableBar";

const Seating = onDemand(async () => (await import("./Seating")).Seating, {
  loading: () => <LoadingPage label="Joining the game" />,
});

const CANNOT_OPEN = "This game can't be opened";

function whyAbandoned({ seats, pilots }: RoomState, own: Viewer): string {
  if (own !== null && seats[own]?.noShow) {
    return "You missed its start, so it was called off and no points were lost. Missing another soon means a short wait to queue.";
  }
  const absent = pilots.flatMap((pilot, seat) => (pilot && seats[seat]?.noShow ? pilot.name : []));
  if (absent.length > 0) return `${listed(absent)} missed its start, so it was called off. Nobody lost.`;
  return "It was called off, or left waiting too long. Nobody lost.";
}

/** One address for a game's invite, its players and its spectators. */
export function GamePage(): ReactElement {
  const [{ id = "" }] = useQuery();
  const fault = linkError(id);
  if (fault) return <ErrorPage isFinal title={CANNOT_OPEN} refusal={fault} />;
  return <RequireAccount>{(account) => <Joining key={id} id={id} account={account} />}</RequireAccount>;
}

function Joining({ id, account }: { id: string; account: Account }): ReactElement | null {
  const room = useRoom(useCallback(() => new TableRoom(id), [id]));
  return (
    room && (
      <>
        <TableScreen room={room} account={account} />
        <Reconnecting room={room}>The game is kept on the server.</Reconnecting>
      </>
    )
  );
}

function TableScreen({ room, account }: { room: TableRoom; account: Account }): ReactElement {
  const { connection } = useStore(room.network);
  const { table, seat } = useStore(room.state);
  if (connection.status === "ended") return <ErrorPage title={CANNOT_OPEN} refusal={connection.reason} />;
  if (!table) return <LoadingPage label="Joining the game" />;
  if (table.stage === "abandoned") {
    return (
      <ErrorPage
        isFinal
        title="This game is off"
        refusal={{ code: "abandoned", message: whyAbandoned(table, seat) }}
      />
    );
  }
  if (table.stage === "seating") return <Seating room={room} table={table} seat={seat} account={account} />;
  return <Started room={room} table={table} seat={seat} />;
}

/** The game's script is fetched here, so that an invite opens without it. */
function Started(props: Omit<TableProps, "game">): ReactElement {
  const { room, table } = props;
  const { mode } = table.setup;
  const game = useStore(room.state, (state) => state.game);
  const screen = useLoaded(useCallback(() => attachGame(room, mode), [room, mode]));
  if (screen?.ok === false) return <ErrorPage title={CANNOT_OPEN} refusal={screen.refusal} />;
  if (!screen || !game) return <LoadingPage label="Starting the game" />;
  return <Playing {...props} screen={screen.value} game={game} />;
}

async function attachGame(room: TableRoom, mode: Mode): Promise<Result<GameScreen>> {
  const screen = await loadScreen(rulesOf(mode));
  room.attachGame(screen);
  return accept(screen);
}
