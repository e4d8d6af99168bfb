"use client";

import { useRouter } from "next/navigation";
import { useEffect, type ReactElement } from "react";
import { useStore } from "zustand";
import { PageShell } from "@/components/shell/PageShell";
import type { Result } from "@/lib/engine/core/result";
import type { Account } from "@/lib/protocol/online/pilot";
import type { AnswerOf } from "@/lib/protocol/online/routes";
import { call } from "@/lib/session/online/api";
import { refreshAccount } from "@/lib/stores/online/account";
import { LobbyRoom } from "@/lib/stores/online/lobby";
import { PilotCard } from "../account/PilotCard";
import { Gate } from "../Gate";
import { gameHref } from "../links";
import { Meetings } from "../social/Meetings";
import { Reconnecting } from "../social/Reconnecting";
import { Trouble } from "../Trouble";
import { useRoom } from "../use-room";
import { Company } from "./Company";
import { GamesToWatch, UnfinishedGames } from "./Games";
import { History } from "./History";
import { Ladders } from "./Ladders";
import { PlayPanel } from "./PlayPanel";
import { useCurrent } from "./use-current";

const openLobby = (): LobbyRoom => new LobbyRoom();
const loadHistory = (): Promise<Result<AnswerOf<"history">>> => call("history", {});

export function LobbyPage(): ReactElement {
  return <Gate>{(account) => <Entrance account={account} />}</Gate>;
}

function Entrance({ account }: { account: Account }): ReactElement | null {
  const room = useRoom(openLobby);
  return room && <Lobby room={room} account={account} />;
}

function Lobby({ room, account }: { room: LobbyRoom; account: Account }): ReactElement {
  const router = useRouter();
  const { connection } = useStore(room.line);
  const matched = useStore(room.state, (state) => state.matched);
  const revision = useStore(room.state, (state) => state.revision);
  const ladderRevision = useStore(room.state, ({ lobby }) => lobby?.ladderRevision ?? 0);
  const history = useCurrent(loadHistory, revision);
  useEffect(() => {
    if (revision > 0) void refreshAccount();
  }, [revision]);
  useEffect(() => {
    if (matched) router.push(gameHref(matched, { sit: true }));
  }, [matched, router]);

  if (connection.status === "ended") return <Trouble refusal={connection.reason} />;
  return (
    <PageShell>
      <h1 className="sr-only">Online</h1>
      <div className="space-y-4">
        <PilotCard account={account} />
        {history?.ok && <UnfinishedGames games={history.value.unfinished} account={account} />}
        <div className="grid grid-cols-[minmax(0,1fr)] gap-4 lg:grid-cols-[minmax(0,1fr)_21rem]">
          <PlayPanel room={room} />
          <Company room={room} account={account} />
          <div className="min-w-0 space-y-4">
            <GamesToWatch room={room} account={account} />
            {/* A new game shifts every page, so the older ones are let go. */}
            <History
              key={history?.ok ? history.value.finished[0]?.id : undefined}
              first={history}
              account={account}
            />
          </div>
          <Ladders
            account={account}
            revision={revision + ladderRevision}
            onPick={(pilot) =>
              room.pick(room.present().find(({ id }) => id === pilot.id) ?? { ...pilot, doing: "away" })
            }
          />
        </div>
      </div>
      <Meetings room={room} />
      <Reconnecting room={room}>The server can&apos;t be reached. Solo play still works.</Reconnecting>
    </PageShell>
  );
}
