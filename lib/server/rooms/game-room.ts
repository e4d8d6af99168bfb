import { CONCEDE, type Seat, type Viewer } from "@/lib/engine/core/contract";
import { gameRequestSchema, type GameNotice, type GameRequest } from "@/lib/protocol/online/game-room";
import { LIMITS, TIMEOUTS_TO_FORFEIT } from "@/lib/protocol/online/limits";
import type { Pilot } from "@/lib/protocol/online/pilot";
import type { CommonRequest } from "@/lib/protocol/online/socket";
import { taskOf, TurnClock } from "../games/clock";
import { LiveGame } from "../games/live-game";
import type { Match, TimedMove } from "../games/match";
import { seatOf, summaryOf } from "../games/stored";
import { checked, Refused } from "../refused";
import { ArenaRoom, RESTARTING, type Member } from "./arena-room";

type Request = Exclude<GameRequest, CommonRequest>;

/** The sockets and clocks of one game, under any rules. */
export class GameRoom extends ArenaRoom<GameRequest, GameNotice> {
  protected readonly requestSchema = gameRequestSchema;
  private game!: LiveGame;
  private turnClock!: TurnClock;
  private seatingTimer: NodeJS.Timeout | undefined;
  private readonly wantRematch = new Set<Viewer>();
  /** The database may hold something that `game` does not. */
  private isStale = false;

  protected async open(): Promise<void> {
    const { times } = this.services.settings;
    this.game = await LiveGame.load(this.services, this.roomId);
    this.turnClock = new TurnClock(times, (seat) => this.later(() => this.guarded(() => this.timeOut(seat))));
    this.isStale = false;
    if (this.game.stored.ranked && this.game.stored.stage === "seating") {
      this.seatingTimer = setTimeout(
        () => this.later(() => this.guarded(() => this.callOff())),
        times.seating,
      );
    }
    this.keepTime();
  }

  protected close(): void {
    clearTimeout(this.seatingTimer);
    this.turnClock.stop();
  }

  protected async admit(pilot: Pilot): Promise<void> {
    if (this.isStale) await this.open();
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
    this.wantRematch.delete(this.viewerOf(member));
    this.sendTable();
  }

  protected handle(member: Member, request: Request): Promise<void> {
    return this.guarded(async () => {
      if (this.isStale) throw new Refused("rejoin", "The game is being reloaded. Try again.");
      if (request.type === "sit") return this.sit(member, request);
      const seat = this.viewerOf(member);
      if (seat === null) throw new Refused("no-seat", "You are only watching this game.");
      if (request.type === "act") return this.act(seat, request.action);
      await (request.type === "stand" ? this.game.stand(seat) : this.askRematch(seat));
      this.keepTime();
      this.sendTable();
    });
  }

  private async sit({ pilot }: Member, { loadout, nonce }: Extract<Request, { type: "sit" }>): Promise<void> {
    await this.game.sit(pilot.id, loadout, nonce);
    this.sendTable();
    this.sendMove({ history: [] });
  }

  private async callOff(): Promise<void> {
    if (this.isStale || this.game.stored.stage !== "seating") return;
    await this.game.abandon("A player did not sit down.");
    this.keepTime();
    this.sendTable();
  }

  private act(seat: Seat, untrusted: unknown): Promise<void> {
    const action = checked(this.game.rules.actionSchema, untrusted);
    if ((this.game.match?.moves.length ?? 0) >= LIMITS.actionsPerGame && action.type !== CONCEDE.type) {
      throw new Refused(
        "too-long",
        `A game has at most ${LIMITS.actionsPerGame} actions. You may still concede.`,
      );
    }
    return this.play({ seat, action, timeouts: 0 });
  }

  private async play(move: TimedMove): Promise<void> {
    const timeoutsBefore = this.game.match?.timeoutsOf(move.seat);
    await this.game.play(move);
    if (this.game.stored.result || move.timeouts !== timeoutsBefore) this.sendTable();
    this.sendMove();
  }

  private async timeOut(seat: Seat): Promise<void> {
    let { match } = this.game;
    if (!match || !this.turnClock.isUp(seat)) return;
    const timeouts = match.timeoutsOf(seat) + 1;
    if (timeouts >= TIMEOUTS_TO_FORFEIT) return this.play({ seat, action: CONCEDE, timeouts });
    // One turn can hold several prompts, and all of them together are one timeout.
    for (const task = taskOf(match, seat); match && taskOf(match, seat) === task; match = this.game.match) {
      await this.play({ seat, action: match.rules.fallback(match.view(seat)), timeouts });
    }
  }

  private async askRematch(seat: Seat): Promise<void> {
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
    const isTimed = stored.ranked && (stored.stage === "seating" || stored.stage === "playing");
    // A clock runs on when both players have left. Any other room can be rebuilt when it is next wanted.
    this.autoDispose = !isTimed;
    if (isTimed && match) this.turnClock.follow(match);
    else this.turnClock.stop();
  }

  private viewerOf({ pilot }: Member): Viewer {
    return seatOf(this.game.stored, pilot.id);
  }

  private get spectators(): number {
    return this.members.filter((member) => this.viewerOf(member) === null).length;
  }

  private sendTable(): void {
    const { members, spectators } = this;
    const { stored, match } = this.game;
    const summary = { ...summaryOf(stored), spectators };
    const seats = stored.seats.map((row, seat) => ({
      hasSat: Boolean(row?.entry),
      connected: members.some((member) => this.viewerOf(member) === seat),
      timeouts: match?.timeoutsOf(seat) ?? 0,
      wantsRematch: this.wantRematch.has(seat),
    }));
    const table = { ...summary, seats, rematch: stored.rematch };
    for (const member of members) this.tell(member, { type: "table", table, seat: this.viewerOf(member) });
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
    this.keepTime();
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
      view: match.view(viewer),
      ...story,
      waitingOn: match.waitingOn,
      outcome: match.outcome,
      msLeft: this.turnClock.msLeft(viewer),
    });
  }
}
