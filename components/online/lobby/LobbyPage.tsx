"use client";

import { useRouter } from "next/navigation";
import { useEffect, type ReactElement } from "react";
import { useStore } from "zustand";
import { PageShell } from "@/components/shell/PageShell";
import type { Account, Pilot } from "@/lib/protocol/online/pilot";
import { refreshAccount } from "@/lib/stores/online/account";
import { fetchHistory, LobbyRoom } from "@/lib/stores/online/lobby";
import { PilotCard } from "../account/PilotCard";
import { gameHref } from "../links";
import { RequireAccount } from "../RequireAccount";
import { Reconnecting, useRoom } from "../room";
import { Challenges } from "../social/Challenges";
import { ErrorPage } from "../status-pages";
import { DailyBoards } from "./DailyBoards";
import { GamesToWatch, History, UnfinishedGames } from "./Games";
import { Ladders } from "./Ladders";
import { PilotsOnline } from "./PilotsOnline";
import { PlayPanel } from "./PlayPanel";
import { useRefreshed } from "./Section";

const openLobby = (): LobbyRoom => new LobbyRoom();

export function LobbyPage(): ReactElement {
  return <RequireAccount>{(account) => <JoinLobby account={account} />}</RequireAccount>;
}

function JoinLobby({ account }: { account: Account }): ReactElement | null {
  const room = useRoom(openLobby);
  return room && <Lobby room={room} account={account} />;
}

function Lobby({ room, account }: { room: LobbyRoom; account: Account }): ReactElement {
  const router = useRouter();
  const { connection } = useStore(room.network);
  const matched = useStore(room.state, (state) => state.matched);
  const revision = useStore(room.state, (state) => state.revision);
  const ladderRevision = useStore(room.state, ({ lobby }) => lobby?.ladderRevision ?? 0);
  const history = useRefreshed(fetchHistory, revision);
  useEffect(() => {
    if (revision > 0) void refreshAccount();
  }, [revision]);
  useEffect(() => {
    if (matched) router.push(gameHref(matched, { sit: true }));
  }, [matched, router]);

  const pick = (pilot: Pilot): void =>
    room.pick(room.present().find(({ id }) => id === pilot.id) ?? { ...pilot, doing: "away" });

  if (connection.status === "ended") return <ErrorPage refusal={connection.reason} />;
  return (
    <PageShell>
      <h1 className="sr-only">Online</h1>
      <div className="space-y-4">
        <PilotCard account={account} />
        {history?.ok && <UnfinishedGames games={history.value.unfinished} account={account} />}
        <div className="grid grid-cols-[minmax(0,1fr)] gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
          <PlayPanel room={room} />
          <PilotsOnline room={room} account={account} />
          <div className="min-w-0 space-y-4">
            <DailyBoards onPick={pick} />
            <GamesToWatch room={room} account={account} />
            {/* A new game shifts every page, so the older ones are let go. */}
            <History
              key={history?.ok ? history.value.finished[0]?.id : undefined}
              first={history}
              account={account}
            />
          </div>
          <Ladders account={account} revision={revision + ladderRevision} onPick={pick} />
        </div>
      </div>
      <Challenges room={room} />
      <Reconnecting room={room}>The server can&apos;t be reached. Solo play still works.</Reconnecting>
    </PageShell>
  );
}
