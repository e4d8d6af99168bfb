"use client";

import dynamic from "next/dynamic";
import { useSearchParams } from "next/navigation";
import { useCallback, type ReactElement } from "react";
import { useStore } from "zustand";
import type { Kit } from "@/components/game/kit";
import { loadKit } from "@/components/game/load-kit";
import { useLoaded } from "@/components/ui/use-loaded";
import { accept, type Result } from "@/lib/engine/core/result";
import type { Account } from "@/lib/protocol/online/pilot";
import { rulesOf } from "@/lib/protocol/online/table";
import { call } from "@/lib/session/online/api";
import { TableRoom } from "@/lib/stores/online/table";
import { Gate, Waiting } from "../Gate";
import { Reconnecting } from "../social/Reconnecting";
import { Trouble } from "../Trouble";
import { useRoom } from "../use-room";
import { Playing } from "./Playing";

const Seating = dynamic(() => import("./Seating").then((file) => file.Seating), {
  loading: () => <Waiting label="Joining the game" />,
});

const CANNOT_OPEN = "This game can't be opened";
const ABANDONED = { code: "abandoned", message: "It was called off, or left waiting too long. Nobody lost." };

async function kitFor(id: string): Promise<Result<Kit>> {
  const game = await call("game", { id });
  return game.ok ? accept(await loadKit(rulesOf(game.value.setup.mode))) : game;
}

/** One address for a game's invite, its players and its spectators. */
export function GamePage(): ReactElement {
  const id = useSearchParams().get("id") ?? "";
  return <Gate>{(account) => <Entrance key={id} id={id} account={account} />}</Gate>;
}

function Entrance({ id, account }: { id: string; account: Account }): ReactElement {
  const kit = useLoaded(useCallback(() => kitFor(id), [id]));
  if (!kit) return <Waiting label="Finding the game" />;
  if (!kit.ok) return <Trouble title={CANNOT_OPEN} refusal={kit.refusal} />;
  return <Joining id={id} kit={kit.value} account={account} />;
}

function Joining({ id, kit, account }: { id: string; kit: Kit; account: Account }): ReactElement | null {
  const room = useRoom(useCallback(() => new TableRoom(id, kit), [id, kit]));
  return (
    room && (
      <>
        <Stage room={room} kit={kit} account={account} />
        <Reconnecting room={room}>The game is kept on the server.</Reconnecting>
      </>
    )
  );
}

function Stage({ room, kit, account }: { room: TableRoom; kit: Kit; account: Account }): ReactElement {
  const { connection } = useStore(room.line);
  const { table, seat, game } = useStore(room.state);
  if (connection.status === "ended") return <Trouble title={CANNOT_OPEN} refusal={connection.reason} />;
  if (!table) return <Waiting label="Joining the game" />;
  if (table.stage === "abandoned") return <Trouble title="This game is off" refusal={ABANDONED} />;
  if (!game) return <Seating room={room} table={table} seat={seat} account={account} />;
  return <Playing room={room} table={table} seat={seat} kit={kit} game={game} />;
}
