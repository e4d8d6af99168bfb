import { combatNpcs } from "@/lib/ai/combat/npcs";
import { PREBUILT_DECKS } from "@/lib/engine/combat/prebuilt";
import type { CombatView } from "@/lib/engine/combat/types";
import { at } from "@/lib/engine/core/list";
import { createRng, pick, random, randomBelow } from "@/lib/engine/core/rng";
import { createNonce } from "@/lib/protocol/online/fairness";
import type { GameNotice } from "@/lib/protocol/online/game-room";
import type { LobbyNotice } from "@/lib/protocol/online/lobby-room";
import { Visitor, type Link } from "../lib/visitor";

/** To watch the other's turn, and choose one's own. */
export const THINKING_MS = { least: 5000, most: 15_000 };
/** Up to this many turns of a table's first duel are played at once, so that duels end throughout the run. */
const HEAD_START = 12;

/** What all the tables of one run write to. */
export interface Tally {
  isRunning: boolean;
  latencies: number[];
  faults: string[];
  finished: number;
}

const rng = createRng("load");

async function demand(link: Link, message: unknown): Promise<void> {
  const refusal = await link.ask(message);
  if (refusal) throw new Error(refusal.code);
}

/** Two guests who play ranked duels against each other, one rematch after another. */
export class Table {
  private readonly players: Visitor[];
  /** By game. */
  private readonly acknowledged = new Map<string, number>();

  private headStart = randomBelow(rng, HEAD_START + 1);

  constructor(
    origin: string,
    private readonly tally: Tally,
  ) {
    this.players = [new Visitor(origin), new Visitor(origin)];
  }

  async start(): Promise<void> {
    const accounts = await Promise.all(this.players.map((player) => player.call("guest", {})));
    let [challenge, game] = ["", ""];
    const listener = (notice: LobbyNotice): void => {
      if (notice.type === "challenge") challenge = notice.challenge.id;
      if (notice.type === "challenge-ended") game = notice.game ?? "";
    };
    const links = await Promise.all(this.players.map((player) => player.join({ room: "lobby" }, listener)));
    await demand(at(links, 0), { type: "challenge", name: at(accounts, 1).account.name, ranked: true });
    await demand(at(links, 1), { type: "answer", challenge, accept: true });
    await Promise.all(links.map((link) => link.leave()));
    await Promise.all(this.players.map((player) => this.play(player, game)));
  }

  /** How many acknowledged actions the server at `origin` no longer has. */
  async countLost(origin: string): Promise<number> {
    const player = Object.assign(at(this.players, 0), { origin });
    let lost = 0;
    for (const [id, count] of this.acknowledged) {
      let stored = 0;
      const link = await player.join({ room: "game", id }, (notice: GameNotice) => {
        if (notice.type === "update") stored = notice.seq;
      });
      await demand(link, { type: "ping" });
      await link.leave();
      lost += Math.max(0, count - stored);
    }
    return lost;
  }

  private async play(player: Visitor, id: string): Promise<void> {
    let isLeaving = false;
    const link: Link = await player.join({ room: "game", id }, (notice: GameNotice) => {
      if (notice.type === "table" && notice.table.rematch && !isLeaving) {
        const { rematch } = notice.table;
        isLeaving = true;
        this.after(0, () => link.leave().then(() => this.play(player, rematch)));
      }
      if (notice.type !== "update") return;
      const view = notice.view as unknown as CombatView;
      if (notice.outcome) this.after(0, () => demand(link, { type: "rematch" }));
      else if (view.active === view.viewer)
        this.after(this.thinkingTime(), () => this.act(link, id, view, notice.seq));
      if (notice.outcome && view.viewer === 0) this.tally.finished++;
    });
    await demand(link, { type: "sit", loadout: pick(rng, PREBUILT_DECKS), nonce: createNonce() });
  }

  private thinkingTime(): number {
    const { least, most } = THINKING_MS;
    return this.headStart-- > 0 ? 0 : least + random(rng) * (most - least);
  }

  private async act(link: Link, id: string, view: CombatView, seq: number): Promise<void> {
    const action = combatNpcs.easy(view, rng);
    const sent = performance.now();
    await demand(link, { type: "act", action });
    this.tally.latencies.push(performance.now() - sent);
    this.acknowledged.set(id, seq + 1);
  }

  private after(ms: number, step: () => Promise<void>): void {
    const { tally } = this;
    setTimeout(() => {
      if (tally.isRunning)
        step().catch((error: Error) => tally.isRunning && tally.faults.push(error.message));
    }, ms);
  }
}
