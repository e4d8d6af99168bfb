import { CONCEDE, type Seat, type Viewer } from "@/lib/engine/core/contract";
import {
  gameRequestSchema,
  type ClockReading,
  type GameNotice,
  type GameRequest,
  type RoomState,
} from "@/lib/protocol/online/game-room";
import { LIMITS, TIMEOUTS_TO_FORFEIT } from "@/lib/protocol/online/limits";
import type { Pilot } from "@/lib/protocol/online/pilot";
import type { CommonRequest } from "@/lib/protocol/online/socket";
import { isTimed } from "@/lib/protocol/online/table";
import { taskOf, TurnClock } from "../games/clock";
import { LiveGame } from "../games/live-game";
import type { Match, TimedMove } from "../games/match";
import { seatOf, summaryOf } from "../games/stored";
import { parseOrRefuse, Refused } from "../refused";
import { ArenaRoom, RESTARTING, type Member } from "./arena-room";

type Request = Exclude<GameRequest, CommonRequest>;

/** An empty room is kept this long if it holds something that the database doesn't: chat, or who has been away. */
const LINGER_SECONDS = 10 * 60;

/** The sockets and clocks of one game, under any rules. */
export class GameRoom extends ArenaRoom<GameRequest, GameNotice> {
  protected readonly requestSchema = gameRequestSchema;
  private game!: LiveGame;
  private turnClock: TurnClock | undefined;
  private seatingTimer: NodeJS.Timeout | undefined;
  private readonly wantRematch = new Set<Viewer>();
  private readonly haveRecalled = new WeakSet<Member>();
  /** When each absent seat left, by `performance.now`. */
  private readonly away = new Map<Seat, number>();
  /** The database may hold something that `game` does not. */
  private isStale = false;

  protected async open(): Promise<void> {
    const { times } = this.services.settings;
    this.game = await LiveGame.load(this.services, this.roomId);
    this.turnClock = new TurnClock(times, {
      awaySince: (seat) => this.away.get(seat) ?? null,
      graceLeft: (seat) => this.game.graceLeft(seat),
      spendGrace: (seat, ms) => {
        this.game.spendGrace(seat, ms);
        this.later(() => this.game.storeGrace(seat));
      },
      onTimeUp: (seat) => this.later(() => this.guarded(() => this.timeOut(seat))),
    });
    this.isStale = false;
    this.away.clear();
    this.noteAbsences();
    if (this.game.stored.ranked && this.game.stored.stage === "seating") {
      this.seatingTimer = setTimeout(
        () => this.later(() => this.guarded(() => this.endSeating())),
        times.seating,
      );
    }
    this.keepTime();
  }

  protected close(): void {
    clearTimeout(this.seatingTimer);
    this.turnClock?.stop();
  }

  protected async admit(pilot: Pilot): Promise<void> {
    if (this.isStale) await this.open();
    await this.game.forgetLostRematch();
    if (seatOf(this.game.stored, pilot.id) === null && this.spectators >= LIMITS.spectatorsPerGame) {
      throw new Refused("gallery-full", `This game already has ${LIMITS.spectatorsPerGame} spectators.`);
    }
  }

  protected joined(member: Member): void {
    const { match } = this.game;
    this.sendTable();
    if (match)
      this.sendUpdate(member, match, { events: [], history: match.allEvents(this.viewerOf(member)) });
  }

  protected left(member: Member): void {
    const viewer = this.viewerOf(member);
    if (this.membersIn(viewer).length === 0) this.wantRematch.delete(viewer);
    this.sendTable();
    const isWorthKeeping = !this.chat.isEmpty || this.game.stored.stage === "playing";
    if (isWorthKeeping && !this.isStale && this.members.length === 0)
      this.resetAutoDisposeTimeout(LINGER_SECONDS);
  }

  protected override silenceChanged(member: Member): void {
    if (this.viewerOf(member) !== null) this.sendTable();
  }

  protected handle(member: Member, request: Request): Promise<void> {
    if (request.type === "recall") return this.recall(member);
    return this.guarded(async () => {
      if (this.isStale) throw new Refused("rejoin", "The game is being reloaded. Try again.");
      if (request.type === "sit") return this.sit(member, request);
      const seat = this.viewerOf(member);
      if (seat === null) throw new Refused("no-seat", "You are only watching this game.");
      if (request.type === "act") return this.act(seat, request.action);
      if (request.type === "drop") return this.drop(seat, request.seat);
      await (request.type === "stand" ? this.game.stand(seat) : this.askRematch(seat));
      this.keepTime();
      this.sendTable();
    });
  }

  /** Allowed once for each socket, since one small request fetches many lines. */
  private async recall(member: Member): Promise<void> {
    if (this.haveRecalled.has(member)) return;
    this.haveRecalled.add(member);
    for (const line of await this.chat.recall(member.pilot.id)) this.tell(member, line);
  }

  private async sit({ pilot }: Member, { loadout, nonce }: Extract<Request, { type: "sit" }>): Promise<void> {
    await this.game.sit(pilot.id, loadout, nonce);
    this.noteAbsences();
    if (this.game.match) this.keepTime();
    this.sendTable();
    this.sendMove({ history: [] });
  }

  private async endSeating(): Promise<void> {
    if (this.isStale || this.game.stored.stage !== "seating") return;
    await this.callOff("A player did not sit down.", this.game.unready);
  }

  private async callOff(why: string, noShows: Seat[]): Promise<void> {
    await this.game.abandon(why, noShows);
    this.keepTime();
    this.sendTable();
  }

  private act(seat: Seat, untrusted: unknown): Promise<void> {
    const action = parseOrRefuse(this.game.rules.actionSchema, untrusted);
    if ((this.game.match?.moves.length ?? 0) >= LIMITS.actionsPerGame && action.type !== CONCEDE.type) {
      throw new Refused(
        "too-long",
        `A game has at most ${LIMITS.actionsPerGame} actions. You may still concede.`,
      );
    }
    return this.play({ seat, action, timeouts: 0 });
  }

  private drop(own: Seat, seat: Seat): Promise<void> {
    if (this.game.match?.isOut(own)) throw new Refused("no-seat", "You have left this game.");
    if (this.dropInMs(seat) !== 0) {
      const minutes = this.services.settings.times.away / 60_000;
      const rule = `Only a player who has been away for ${minutes} minutes, from a game with no clock, can be dropped.`;
      throw new Refused("not-away", rule);
    }
    return this.play({ seat, action: CONCEDE, timeouts: 0, dropped: true });
  }

  private async play(move: TimedMove): Promise<void> {
    const timeoutsBefore = this.game.match?.timeoutsOf(move.seat);
    await this.game.play(move);
    this.keepTime();
    const isExit = this.game.stored.result || move.action.type === CONCEDE.type;
    if (isExit || move.timeouts !== timeoutsBefore) this.sendTable();
    this.sendMove();
  }

  private async timeOut(seat: Seat): Promise<void> {
    let { match } = this.game;
    if (!match || !this.turnClock?.isUp(seat)) return;
    const unmoved = match.game.waitingOn.filter((other) => !this.game.match?.hasMoved(other));
    if (this.game.stored.ranked && unmoved.includes(seat))
      return this.callOff("A player never moved.", unmoved);
    const timeouts = match.timeoutsOf(seat) + 1;
    if (timeouts >= TIMEOUTS_TO_FORFEIT) return this.play({ seat, action: CONCEDE, timeouts });
    // One turn can hold several prompts, and all of them together are one timeout.
    for (const task = taskOf(match, seat); match && taskOf(match, seat) === task; match = this.game.match) {
      await this.play({ seat, action: match.game.rules.fallback(match.game.view(seat)), timeouts });
    }
  }

  private async askRematch(seat: Seat): Promise<void> {
    await this.game.forgetLostRematch();
    const { stage, rematch, setup } = this.game.stored;
    if (stage !== "finished") throw new Refused("unfinished", "Only a finished game has a rematch.");
    const others = [...this.wantRematch].filter((other) => other !== seat);
    if (!rematch && others.length === setup.seats - 1) await this.game.createRematch();
    this.wantRematch.add(seat);
  }

  /** After a fault, a write may or may not have happened; only the database knows. */
  private async guarded(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refused)) this.goStale();
      throw error;
    }
  }

  private goStale(): void {
    this.isStale = true;
    this.close();
    this.autoDispose = true;
    // After the reply to whatever went wrong.
    const { members } = this;
    setImmediate(() => members.forEach(({ client }) => client.leave(RESTARTING)));
  }

  private keepTime(): void {
    const { stored, match } = this.game;
    const isRunning =
      stored.stage === "seating" ? stored.ranked : stored.stage === "playing" && isTimed(stored);
    // A clock runs on when both players have left. Any other room can be rebuilt when it is next wanted.
    this.autoDispose = !isRunning;
    if (isRunning && match) this.turnClock?.follow(match);
    else this.turnClock?.stop();
  }

  private noteAbsences(): void {
    for (const seat of this.game.stored.seats.keys()) {
      const heartbeats = this.membersIn(seat).map((member) => member.heartbeat);
      if (heartbeats.some(({ isSilent }) => !isSilent)) this.away.delete(seat);
      else if (!this.away.has(seat)) this.away.set(seat, heartbeats.at(-1)?.heardAt ?? performance.now());
    }
    this.turnClock?.followAbsences();
  }

  /** Null for a seat that can't be dropped, however long it stays as it is. */
  private dropInMs(seat: Seat): number | null {
    const { stored, match } = this.game;
    const since = this.away.get(seat);
    if (since === undefined || stored.stage !== "playing" || isTimed(stored) || match?.isOut(seat))
      return null;
    return Math.max(0, Math.ceil(since + this.services.settings.times.away - performance.now()));
  }

  private membersIn(viewer: Viewer): Member[] {
    return this.members.filter((member) => this.viewerOf(member) === viewer);
  }

  private viewerOf({ pilot }: Member): Viewer {
    return seatOf(this.game.stored, pilot.id);
  }

  private get spectators(): number {
    return this.membersIn(null).length;
  }

  private readClock(viewer: Viewer): ClockReading {
    return this.turnClock?.read(viewer) ?? { msLeft: null };
  }

  private describeSeat(seat: Seat): RoomState["seats"][number] {
    const { stored, match } = this.game;
    const dropInMs = this.dropInMs(seat);
    return {
      hasSat: Boolean(stored.seats[seat]?.entry),
      connected: !this.away.has(seat),
      timeouts: match?.timeoutsOf(seat) ?? 0,
      wantsRematch: this.wantRematch.has(seat),
      ...(match?.isOut(seat) && { isOut: true }),
      ...(dropInMs !== null && { dropInMs }),
      ...(stored.seats[seat]?.noShow && { noShow: true }),
    };
  }

  private sendTable(): void {
    this.noteAbsences();
    const { members, spectators } = this;
    const { stored } = this.game;
    const summary = { ...summaryOf(stored), spectators };
    const seats = stored.seats.map((_, seat) => this.describeSeat(seat));
    const table = { ...summary, seats, rematch: stored.rematch };
    for (const member of members) {
      const seat = this.viewerOf(member);
      this.tell(member, { type: "table", table, seat, clock: this.readClock(seat) });
    }
    this.report({
      pilots: members.map((member) => ({
        ...member.pilot,
        doing: this.viewerOf(member) === null ? "watching" : "playing",
      })),
      game: stored.stage === "playing" && stored.setup.listed ? summary : null,
    });
  }

  private sendMove(extra?: { history: [] }): void {
    const { match } = this.game;
    if (!match) return;
    for (const member of this.members) {
      this.sendUpdate(member, match, { events: match.latestEvents(this.viewerOf(member)), ...extra });
    }
  }

  private sendUpdate(
    member: Member,
    match: Match,
    story: Pick<Extract<GameNotice, { type: "update" }>, "events" | "history">,
  ): void {
    const viewer = this.viewerOf(member);
    this.tell(member, {
      type: "update",
      seq: match.moves.length,
      view: match.game.view(viewer),
      ...story,
      waitingOn: match.game.waitingOn,
      outcome: match.game.outcome,
      ...this.readClock(viewer),
    });
  }
}
