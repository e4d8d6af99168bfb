// @vitest-environment jsdom
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import type { CombatTypes } from "@/lib/engine/combat/types";
import type { GameTypes, Rules } from "@/lib/engine/core/contract";
import { accept } from "@/lib/engine/core/result";
import { dial } from "@/lib/session/online/dial";
import { BLANK_MEMORY } from "@/lib/storage/online";
import { planOf } from "@/lib/stores/combat/plan";
import { combatPresenter } from "@/lib/stores/combat/presenter";
import type { GameStore, Presenter } from "@/lib/stores/game-store";
import { useAccount } from "@/lib/stores/online/account";
import { enterLine } from "@/lib/stores/online/chat-commands";
import { LobbyRoom } from "@/lib/stores/online/lobby";
import { isMuted, remember } from "@/lib/stores/online/memory";
import type { AnyRoom } from "@/lib/stores/online/room";
import { TableRoom } from "@/lib/stores/online/table";
import { stagedDuel } from "../stores/combat/staged-duel";
import { FakeSocket, pilotNamed } from "./fake-socket";

vi.mock("@/lib/session/online/dial");

const [ada, bo] = [pilotNamed("Ada"), pilotNamed("Bo_7", 700)];
let socket: FakeSocket;
let opened: AnyRoom;

beforeEach(() => {
  vi.useFakeTimers();
  vi.mocked(dial).mockImplementation(async () => accept((socket = new FakeSocket())));
  useAccount.setState({ account: { ...ada, isGuest: true, tokens: 0 } });
  // A planned turn is kept for a reload, and would be found by the next test.
  localStorage.clear();
  sessionStorage.clear();
  remember(BLANK_MEMORY);
});
afterEach(() => {
  opened.close();
  vi.useRealTimers();
});

async function enter<R extends AnyRoom>(room: R): Promise<R> {
  opened = room;
  await vi.advanceTimersByTimeAsync(0);
  return room;
}

async function rejoin(): Promise<void> {
  socket.drop(1006);
  await vi.advanceTimersByTimeAsync(400);
}

async function enterLobby(): Promise<LobbyRoom> {
  const room = await enter(new LobbyRoom());
  const pilots = [ada, bo].map((pilot) => ({ ...pilot, doing: "lobby" }));
  const queued = { combat: 0, constructed: 0, shared: 0, dual: 0 };
  socket.tell({ type: "lobby", lobby: { online: 2, pilots, games: [], queued } });
  return room;
}

describe("the lobby", () => {
  it("offers an unranked duel when /duel is refused for the gap in rank", async () => {
    const room = await enterLobby();
    const entered = enterLine(room, " /DUEL @bo_7 ");
    expect(socket.sent[0]!.message).toEqual({ type: "challenge", name: "bo_7", ranked: true });
    socket.reply(0, { code: "rank-gap", message: "Too far apart." });
    await entered;
    expect(room.people.getState().picked).toMatchObject(bo);
  });

  it.each([
    ["/duel", "Try /duel name, /block name or /unblock name."],
    ["/dance Bo_7", "Try /duel name, /block name or /unblock name."],
    ["/mute Cy", "Nobody here is called Cy."],
    ["/mute ada", "You can't mute yourself."],
    ["/unmute Bo_7", "You haven't muted Bo_7."],
  ])("answers %s without sending it, and keeps the line", async (line, answer) => {
    const room = await enterLobby();
    expect(await enterLine(room, line)).toBe(false);
    expect(room.chat.getState().lines).toMatchObject([{ from: null, text: answer }]);
    expect(socket.sent).toEqual([]);
  });

  it("declines a muted pilot's challenge unseen", async () => {
    const room = await enterLobby();
    await enterLine(room, "/mute BO_7");
    socket.tell({
      type: "challenge",
      challenge: { id: "c", from: bo, to: ada, ranked: false },
      msLeft: 30_000,
    });
    expect(room.people.getState().challenges).toEqual([]);
    expect(socket.sent[0]!.message).toEqual({ type: "answer", challenge: "c", accept: false });
    await enterLine(room, "/unmute Bo_7");
    expect(isMuted(bo.id)).toBe(false);
  });

  it("takes its place in the queue again after a drop", async () => {
    const room = await enterLobby();
    void room.search("dual");
    socket.reply(0, null);
    await rejoin();
    expect(socket.sent[0]!.message).toEqual({ type: "queue", mode: "dual" });
  });
});

describe("a table", () => {
  const kit = {
    rules: combatRules as unknown as Rules<GameTypes>,
    presenter: combatPresenter as Presenter<GameTypes>,
  };
  const { state } = combatRules.setup(stagedDuel(40).config, "seed");
  const seat = { hasSat: true, connected: true, timeouts: 0, wantsRematch: false };
  const table = {
    ...{ id: "g", setup: { mode: "combat", seats: 2, listed: true }, ranked: true, stage: "playing" },
    ...{ pilots: [ada, bo], seats: [seat, seat], commitment: "c", result: null, createdAt: 0 },
    ...{ spectators: 0, rematch: null },
  };

  function greet(msLeft: number): void {
    const view = combatRules.view(state, 0);
    socket.tell({ type: "table", table, seat: 0 });
    socket.tell({
      type: "update",
      seq: 0,
      view,
      events: [],
      history: [],
      waitingOn: [0],
      outcome: null,
      msLeft,
    });
  }

  async function sitDown(): Promise<GameStore<CombatTypes>> {
    const room = await enter(new TableRoom("g", kit));
    greet(75_000);
    return room.state.getState().game as unknown as GameStore<CombatTypes>;
  }

  it("shows each seat's name and rank, and the deadline on this browser's clock", async () => {
    expect((await sitDown()).getState()).toMatchObject({
      players: [
        { name: "Ada", rank: "Bronze" },
        { name: "Bo_7", rank: "Platinum" },
      ],
      seats: [0],
      deadline: Date.now() + 75_000,
    });
  });

  it("holds the updates that come before its rules, and then shows them in order", async () => {
    const room = await enter(new TableRoom("g"));
    greet(75_000);
    greet(30_000);
    expect(room.state.getState()).toMatchObject({ table: { id: "g" }, game: null });

    room.attachGame(kit);
    const { game } = room.state.getState();
    expect(game!.getState()).toMatchObject({ seats: [0], deadline: Date.now() + 30_000 });
    room.attachGame(kit);
    expect(room.state.getState().game).toBe(game);
  });

  it("starts no game for a player who left while its rules were loading", async () => {
    const room = await enter(new TableRoom("g"));
    greet(75_000);
    room.close();
    room.attachGame(kit);
    expect(room.state.getState().game).toBeNull();
  });

  it("keeps the turn being planned through a dropped socket", async () => {
    const plan = planOf(await sitDown());
    plan.getState().choose(plan.getState().held[0]!);
    await rejoin();
    greet(74_600);
    expect(plan.getState().queue).toHaveLength(1);
  });

  it("takes the fresh clock of a restarted server, and keeps the turn being planned", async () => {
    const game = await sitDown();
    const plan = planOf(game);
    plan.getState().choose(plan.getState().held[0]!);
    await vi.advanceTimersByTimeAsync(10_000);
    await rejoin();
    greet(75_000);
    expect(game.getState().deadline).toBe(Date.now() + 75_000);
    expect(plan.getState().queue).toHaveLength(1);
  });

  it("follows a clock that stands still for a player who is away", async () => {
    const room = await enter(new TableRoom("g", kit));
    greet(75_000);
    socket.tell({ type: "table", table, seat: 0, clock: { msLeft: 135_000, heldMs: 60_000 } });
    const { game, heldUntil } = room.state.getState();
    expect([heldUntil, game!.getState().deadline]).toEqual([Date.now() + 60_000, Date.now() + 135_000]);
  });

  it("asks for its chat on each join, and shows each line once and in order", async () => {
    const room = await enter(new TableRoom("g", kit));
    const say = (saidAt: number) => socket.tell({ type: "chat", from: bo, text: `Line ${saidAt}`, saidAt });
    say(1);
    await rejoin();
    expect(socket.sent).toEqual([{ message: { type: "recall" } }]);
    for (const saidAt of [3, 1, 2, 3]) say(saidAt);
    expect(room.chat.getState().lines.map(({ text }) => text)).toEqual(["Line 1", "Line 2", "Line 3"]);
  });

  it.each([
    ["follows a rematch that is agreed while it watches", null, "next"],
    ["stays at a game whose rematch was agreed before it came", "next", null],
  ])("%s", async (_, rematch, followed) => {
    const room = await enter(new TableRoom("g", kit));
    socket.tell({ type: "table", table: { ...table, rematch }, seat: null });
    socket.tell({ type: "table", table: { ...table, rematch: "next" }, seat: null });
    expect(room.state.getState().followed).toBe(followed);
  });
});
