import { and, eq, inArray, ne, type SQL } from "drizzle-orm";
import { loadRuleSet } from "@/lib/ai/registry";
import type { GameTypes, Rules, Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { createRecord, type GameRecord } from "@/lib/engine/core/record";
import { unwrap } from "@/lib/engine/core/result";
import { canDuel } from "@/lib/progression/ranks";
import { mixSeed } from "@/lib/protocol/online/fairness";
import { isTimed, ladderOf, rulesOf, type Loadout } from "@/lib/protocol/online/table";
import { loadPilots } from "../accounts/pilots";
import { games, moves, replays, seats } from "../db/schema";
import { valueOrRefuse, Refused } from "../refused";
import { announce, type Services } from "../services";
import { checkLoadout, createConfig } from "./config";
import { lapseOf, Match, type TimedMove } from "./match";
import { rankGame } from "./ranking";
import {
  checkRoomForGame,
  createGame,
  loadGame,
  pilotIdsOf,
  seatOf,
  updateGame,
  type GameRow,
  type SeatRow,
  type StoredGame,
} from "./stored";

/** One game, from seating to rematch. Each method changes the database first and this object second. */
export class LiveGame {
  /** Null before the start, or if today's rules cannot play it. */
  match: Match | null = null;

  private constructor(
    private readonly services: Services,
    readonly rules: Rules<GameTypes>,
    public stored: StoredGame,
  ) {}

  static async load(services: Services, id: string): Promise<LiveGame> {
    const stored = await loadGame(services.db, id);
    const { rules } = await loadRuleSet(rulesOf(stored.setup.mode), "rules");
    const game = new LiveGame(services, rules, stored);
    if (!stored.opening) return game;

    const made = await services.db.select().from(moves).where(eq(moves.gameId, id)).orderBy(moves.seq);
    const match = Match.rebuild(rules, stored.opening, made);
    if (match.ok) game.match = match.value;
    else if (stored.stage === "playing") await game.abandon(match.refusal.message);
    return game;
  }

  async sit(pilotId: string, loadout: Loadout, nonce: string): Promise<void> {
    const { db, log } = this.services;
    const { stored } = this;
    this.checkSeating();
    const own = seatOf(stored, pilotId);
    const seat = own ?? stored.seats.indexOf(null);
    if (seat < 0) throw new Refused("table-full", "Every seat is taken, but you may watch.");
    const entry = { loadout: checkLoadout(stored.setup.mode, loadout), nonce };
    const pilot = at(await loadPilots(db, [pilotId]), 0);
    if (own === null) await checkRoomForGame(db, pilot);

    const held = stored.seats[seat]?.held ?? false;
    const row = { gameId: stored.id, seat, pilotId, pilot, held, entry, noShow: false, graceSpent: 0 };
    const seated = stored.seats.with(seat, row);
    const opening = this.openingFor(seated);
    const match = opening && unwrap(Match.rebuild(this.rules, opening, []));
    const change = { opening, stage: opening ? "playing" : "seating" } as const;
    await db.transaction(async (tx) => {
      await updateGame(tx, stored, change);
      if (own === null) await tx.insert(seats).values(row);
      else await tx.update(seats).set(row).where(this.inSeats(seat));
    });
    this.stored = { ...stored, ...change, seats: seated };
    this.match = match;
    this.announceTo(pilotIdsOf(this.stored));
    if (match) log.info({ game: stored.id, mode: stored.setup.mode, ranked: stored.ranked }, "game started");
  }

  async stand(seat: Seat): Promise<void> {
    const { stored } = this;
    this.checkSeating();
    // Giving up on an opponent who isn't ready is nobody's fault.
    const isAwaited = stored.ranked && this.unready.every((other) => other === seat);
    if (stored.seats[seat]?.held) return this.abandon("It was called off.", isAwaited ? [seat] : []);
    await this.services.db.delete(seats).where(this.inSeats(seat));
    this.stored = { ...stored, seats: stored.seats.with(seat, null) };
    this.announceTo(pilotIdsOf(stored));
  }

  /** The seats that have yet to sit down. */
  get unready(): Seat[] {
    return this.stored.seats.flatMap((row, seat) => (row?.entry ? [] : seat));
  }

  async abandon(why: string, noShows: Seat[] = []): Promise<void> {
    const change = { stage: "abandoned", endedAt: new Date() } as const;
    await this.services.db.transaction(async (tx) => {
      await updateGame(tx, this.stored, change);
      await tx
        .update(seats)
        .set({ noShow: true })
        .where(this.inSeats(...noShows));
    });
    for (const seat of noShows) this.changeSeat(seat, { noShow: true });
    this.ended(change, { why });
  }

  graceLeft(seat: Seat): number {
    return Math.max(0, this.services.settings.times.grace - (this.stored.seats[seat]?.graceSpent ?? 0));
  }

  /** Changes memory before the database, since the clock can't wait. `storeGrace` then writes it. */
  spendGrace(seat: Seat, ms: number): void {
    this.changeSeat(seat, { graceSpent: (this.stored.seats[seat]?.graceSpent ?? 0) + ms });
  }

  async storeGrace(seat: Seat): Promise<void> {
    const graceSpent = this.stored.seats[seat]?.graceSpent;
    await this.services.db.update(seats).set({ graceSpent }).where(this.inSeats(seat));
  }

  async play(move: TimedMove): Promise<void> {
    const { db } = this.services;
    const { stored, match } = this;
    if (stored.stage === "seating") throw new Refused("not-started", "The game has not started.");
    if (stored.stage !== "playing" || !match) throw new Refused("game-over", "The game is over.");
    const next = valueOrRefuse(match.after(move));
    const row = { ...move, gameId: stored.id, seq: next.moves.length, madeAt: new Date() };
    const { outcome, record } = next.game;
    if (!outcome) {
      await db.insert(moves).values(row);
      this.match = next;
      return;
    }

    const { change, changedPilots } = await db.transaction(async (tx) => {
      await tx.insert(moves).values(row);
      await tx.insert(replays).values({ gameId: stored.id, record });
      const ranks = stored.ranked ? await rankGame(tx, stored, record.seed, outcome.winner) : null;
      const { dropped } = move;
      const result = { outcome, forfeit: lapseOf(move) === "timed-out", ranks, ...(dropped && { dropped }) };
      const change = { stage: "finished", result, counted: ranks !== null, endedAt: row.madeAt } as const;
      await updateGame(tx, stored, change);
      return { change, changedPilots: ranks ? await loadPilots(tx, pilotIdsOf(stored)) : [] };
    });
    this.match = next;
    for (const pilot of changedPilots) announce(this.services, { type: "pilot-changed", pilot });
    this.ended(change, { winner: outcome.winner, counted: change.counted });
  }

  /** A ranked pair that has drifted too far apart plays a friendly one. */
  async createRematch(): Promise<void> {
    const { db } = this.services;
    const { stored } = this;
    const pilots = await loadPilots(db, pilotIdsOf(stored));
    const points = pilots.map((pilot) => pilot.points[ladderOf(stored.setup.mode)]);
    const ranked = stored.ranked && canDuel(Math.min(...points), Math.max(...points));
    const rematch = await db.transaction(async (tx) => {
      const { setup, sector, zone } = stored;
      const id = await createGame(tx, { setup, sector, zone, ranked, pilots });
      await updateGame(tx, stored, { rematch: id });
      return id;
    });
    this.stored = { ...stored, rematch };
    if (stored.sector) announce(this.services, { type: "zone-opened", sector: stored.sector });
  }

  /** Forgets a rematch that was called off, so that another can be asked for. */
  async forgetLostRematch(): Promise<void> {
    const { db } = this.services;
    const { rematch } = this.stored;
    if (!rematch || (await db.$count(games, and(eq(games.id, rematch), ne(games.stage, "abandoned")))))
      return;
    await updateGame(db, this.stored, { rematch: null });
    this.stored = { ...this.stored, rematch: null };
  }

  private inSeats(...chosen: Seat[]): SQL | undefined {
    return and(eq(seats.gameId, this.stored.id), inArray(seats.seat, chosen));
  }

  private changeSeat(seat: Seat, change: Partial<SeatRow>): void {
    const changed = this.stored.seats.map((row) => (row?.seat === seat ? { ...row, ...change } : row));
    this.stored = { ...this.stored, seats: changed };
  }

  private announceTo(pilots: string[]): void {
    announce(this.services, { type: "games-changed", pilots });
  }

  private checkSeating(): void {
    if (this.stored.stage !== "seating") throw new Refused("not-seating", "The seats can no longer change.");
  }

  /** Null until everyone has sat. */
  private openingFor(seated: (SeatRow | null)[]): GameRecord | null {
    const { id, setup, serverSeed } = this.stored;
    const entries = seated.flatMap((seat) => (seat?.entry ? { ...seat.entry, name: seat.pilot.name } : []));
    if (entries.length < setup.seats) return null;
    return createRecord(this.rules, {
      id,
      config: createConfig(
        setup,
        entries.map((entry) => entry.loadout),
        isTimed(this.stored),
      ),
      seed: mixSeed(
        serverSeed,
        entries.map((entry) => entry.nonce),
      ),
      players: entries.map(({ name }) => ({ name, skill: null })),
    });
  }

  private ended(change: Partial<GameRow>, details: object): void {
    this.stored = { ...this.stored, ...change };
    const { id, stage } = this.stored;
    this.services.log.info({ game: id, ...details }, `game ${stage}`);
    announce(this.services, { type: "game-ended", game: id });
    this.announceTo(pilotIdsOf(this.stored));
  }
}
