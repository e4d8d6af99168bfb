import { setTimeout as pause } from "node:timers/promises";
import { expect, onTestFinished, vi } from "vitest";
import { loadPlayable } from "@/lib/ai/registry";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { CONCEDE } from "@/lib/engine/core/contract";
import { createRng } from "@/lib/engine/core/rng";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { createNonce } from "@/lib/protocol/online/fairness";
import { gameNoticeSchema, type GameNotice } from "@/lib/protocol/online/game-room";
import { lobbyNoticeSchema, type LobbyNotice } from "@/lib/protocol/online/lobby-room";
import type { Destination } from "@/lib/protocol/online/routes";
import { sectorNoticeSchema, type SectorNotice } from "@/lib/protocol/online/sector-room";
import { rulesOf, type Loadout, type Mode, type Setup } from "@/lib/protocol/online/table";
import { Visitor, type Link } from "@/scripts/lib/visitor";
import { RELEASED } from "./released-protocol";

type Notice = GameNotice | LobbyNotice | SectorNotice;
type NoticeOf<T> = Extract<Notice, { type: T }>;

const SCHEMAS = { game: gameNoticeSchema, lobby: lobbyNoticeSchema, sector: sectorNoticeSchema };
export const DUEL: Setup = { mode: "combat", seats: 2, listed: false };

export function eventually<T>(check: () => T | Promise<T>) {
  return vi.waitFor(check, { timeout: 30_000, interval: 5 });
}

/** One socket, and all that it has been sent. */
export class Tab {
  link!: Link;
  readonly notices: Notice[] = [];

  all<T extends Notice["type"]>(type: T) {
    return this.notices.filter((notice): notice is NoticeOf<T> => notice.type === type);
  }

  last<T extends Notice["type"]>(type: T) {
    return this.all(type).at(-1)!;
  }

  /** Waits until the latest notice of a type is there, and matches. */
  sees<T extends Notice["type"]>(type: T, expected: object = {}) {
    return eventually(() => {
      expect(this.last(type)).toMatchObject({ type, ...expected });
      return this.last(type);
    });
  }

  /** The code of the refusal, or null. */
  async ask(message: unknown) {
    return (await this.link.ask(message))?.code ?? null;
  }

  /** Must succeed; a test may outpace the rate limit, as no person would. */
  async does(message: unknown) {
    let refusal = await this.link.ask(message);
    for (let tries = 0; refusal?.code === "too-fast" && tries < 120; tries++) {
      await pause(100);
      refusal = await this.link.ask(message);
    }
    expect(refusal).toBeNull();
  }

  /** Resolves once all that the room has sent so far has arrived. */
  caughtUp() {
    return this.does({ type: "ping" });
  }

  sit(loadout: Loadout = STARTER_DECK, nonce = createNonce()) {
    return this.does({ type: "sit", loadout, nonce });
  }

  concede() {
    return this.does({ type: "act", action: CONCEDE });
  }

  /** The least that the open prompt allows. */
  async pass() {
    const { rules } = await loadPlayable(rulesOf(this.last("table").table.setup.mode));
    return { type: "act", action: rules.fallback(this.last("update").view) };
  }
}

export class Player extends Visitor {
  id = "";
  name = "";

  static async arrive(origin: string) {
    const player = new Player(origin);
    const { id, name } = (await player.call("guest", {})).account;
    return Object.assign(player, { id, name });
  }

  async account() {
    return (await this.call("account", {})).account!;
  }

  /** When the test ends, checks that all it was sent was in the protocol, with no field to spare. */
  async open(destination: Destination) {
    const tab = new Tab();
    tab.link = await this.join(destination, (notice: Notice) => tab.notices.push(notice));
    onTestFinished(async () => {
      await tab.link.leave();
      expect(tab.notices.map((notice) => SCHEMAS[destination.room].parse(notice))).toEqual(tab.notices);
      // A page of the first release stops at any notice that it can't read.
      for (const notice of tab.notices) RELEASED.rooms[destination.room].notice.parse(notice);
    });
    await tab.caughtUp();
    return tab;
  }

  enter(id: string) {
    return this.open({ room: "game", id });
  }
}

export function loadoutFor(mode: Mode, seat: number): Loadout {
  const { faction, cards } = PREBUILT_DECKS[seat]!;
  return mode === "combat" ? STARTER_DECK : { faction, cards };
}

/** Seats the players in order, and returns their tabs once the game has started. */
export async function sitDown(id: string, players: Player[], nonces: string[] = []) {
  const tabs: Tab[] = [];
  for (const [seat, player] of players.entries()) {
    const tab = await player.enter(id);
    await tab.sit(loadoutFor(tab.last("table").table.setup.mode, seat), nonces[seat]);
    tabs.push(tab);
  }
  for (const tab of tabs) await tab.sees("update");
  return tabs as [Tab, Tab, ...Tab[]];
}

export async function friendlyGame(players: Player[], setup = DUEL) {
  const { id } = await players[0]!.call("host", setup);
  return { id, tabs: await sitDown(id, players) };
}

/** By a challenge in the lobby. Resolves to the game's id. */
export async function challenge(from: Player, to: Player, ranked = true) {
  const [asks, answers] = [await from.open({ room: "lobby" }), await to.open({ room: "lobby" })];
  await asks.does({ type: "challenge", name: to.name, ranked });
  await answers.does({
    type: "answer",
    challenge: (await answers.sees("challenge")).challenge.id,
    accept: true,
  });
  await Promise.all([asks.link.leave(), answers.link.leave()]);
  return answers.last("challenge-ended").game!;
}

/** The tab that the game waits for, then the other. */
export function inTurnOrder([a, b]: Tab[]) {
  return a!.last("update").waitingOn[0] === a!.last("table").seat ? ([a!, b!] as const) : ([b!, a!] as const);
}

/** Lets an NPC choose for each seat, from what that seat was sent. */
export async function playOn(tabs: Tab[], moves = Infinity) {
  const { npcs } = await loadPlayable(rulesOf(tabs[0]!.last("table").table.setup.mode));
  const rng = createRng("online");
  for (let made = 0; made < moves && !tabs[0]!.last("update").outcome; made++) {
    const { seq, waitingOn } = tabs[0]!.last("update");
    const mover = tabs.find((tab) => tab.last("table").seat === waitingOn[0])!;
    await mover.does({ type: "act", action: npcs.easy(mover.last("update").view, rng) });
    for (const tab of tabs) await tab.sees("update", { seq: seq + 1 });
  }
}
