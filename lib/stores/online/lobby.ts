import { createStore } from "zustand";
import type { Result } from "@/lib/engine/core/result";
import {
  lobbyNoticeSchema,
  type Lobby,
  type LobbyNotice,
  type LobbyRequest,
} from "@/lib/protocol/online/lobby-room";
import type { Ladder } from "@/lib/protocol/online/pilot";
import type { AnswerOf, InputOf } from "@/lib/protocol/online/routes";
import type { Mode } from "@/lib/protocol/online/table";
import { call } from "@/lib/session/online/api";
import { MeetingRoom } from "./meeting-room";

export interface Search {
  mode: Mode;
  /** Milliseconds since the epoch. */
  since: number;
}

interface LobbyState {
  lobby: Lobby | null;
  search: Search | null;
  /** The game that the search found. */
  matched: string | null;
  /** Goes up when this pilot's account or games may have changed on the server. */
  revision: number;
}

export class LobbyRoom extends MeetingRoom<LobbyRequest, LobbyNotice> {
  readonly state = createStore<LobbyState>(() => ({ lobby: null, search: null, matched: null, revision: 0 }));

  constructor() {
    super({ destination: () => ({ room: "lobby" }), schema: lobbyNoticeSchema });
  }

  async search(mode: Mode, since = Date.now()): Promise<void> {
    this.state.setState({ search: { mode, since } });
    if (await this.ask({ type: "queue", mode })) this.state.setState({ search: null });
  }

  stopSearch(): void {
    this.state.setState({ search: null });
    this.link.post({ type: "unqueue" });
  }

  protected onNotice(notice: LobbyNotice): void {
    if (notice.type === "lobby") {
      this.state.setState({ lobby: notice.lobby });
      this.people.setState({ pilots: notice.lobby.pilots });
      if (notice.isPersonal) this.revise();
    }
    if (notice.type === "matched") this.state.setState({ matched: notice.game });
    if (notice.type === "challenge" || notice.type === "challenge-ended") this.onChallengeNotice(notice);
  }

  /** The server drops a pilot from the queue when the socket closes. */
  protected override connectionChanged(isOpen: boolean): void {
    super.connectionChanged(isOpen);
    const { lobby, search, matched } = this.state.getState();
    if (isOpen && lobby) this.revise();
    if (isOpen && search && !matched) void this.search(search.mode, search.since);
  }

  private revise(): void {
    this.state.setState(({ revision }) => ({ revision: revision + 1 }));
  }
}

export function hostGame(setup: InputOf<"host">): Promise<Result<AnswerOf<"host">>> {
  return call("host", setup);
}

/** One page of this pilot's games: the newest, or those created before the given time. */
export function fetchHistory(before?: number): Promise<Result<AnswerOf<"history">>> {
  return call("history", { before });
}

export function fetchLadder(ladder: Ladder): Promise<Result<AnswerOf<"ladder">>> {
  return call("ladder", { ladder });
}

export function fetchRecentGames(): Promise<Result<AnswerOf<"recent-games">>> {
  return call("recent-games", {});
}
