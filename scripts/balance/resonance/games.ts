import type { Npc, Npcs } from "@/lib/ai/npc";
import { dualNpcs } from "@/lib/ai/resonance/dual-npcs";
import type { Model } from "@/lib/ai/resonance/model";
import { resonanceNpcs } from "@/lib/ai/resonance/npcs";
import { bestAnswers } from "@/lib/ai/resonance/player";
import { rivalNpc } from "@/lib/ai/resonance/rivals";
import { playMatch } from "@/lib/ai/simulate";
import type { Outcome, Seat } from "@/lib/engine/core/contract";
import { at, range } from "@/lib/engine/core/list";
import { SKILLS, type Skill } from "@/lib/engine/core/record";
import type { AbilityId } from "@/lib/engine/resonance/abilities";
import { createResonanceConfig, type ResonanceSetup } from "@/lib/engine/resonance/config";
import { createDualConfig } from "@/lib/engine/resonance/dual/config";
import { stageId } from "@/lib/engine/resonance/dual/match";
import { dualRules } from "@/lib/engine/resonance/dual/rules";
import type { DualEvent, DualTypes } from "@/lib/engine/resonance/dual/types";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import type { ResonanceTypes } from "@/lib/engine/resonance/types";
import type { LadderRival } from "@/lib/rivals/resonance/ladder";
import { loadReleased } from "../../lib/release";
import type { Pool } from "../runner";

export type NamedPlayer = Skill | "released normal" | "released hard";
/** A model plays as `normal` does, by its own weights. */
export type Player = NamedPlayer | Model | LadderRival;

/** Who plays whom. A `dual` pairing plays whole matches, in which each NPC builds its own deck. */
export interface Pairing extends Omit<ResonanceSetup, "format"> {
  format: "constructed" | "shared" | "dual";
  skills: Player[];
  seed: string;
}

export interface Batch {
  pairing: Pairing;
  first: number;
  count: number;
}

export interface SeatReport {
  /** In the last game, if it is a match. */
  score: number;
  turns: number;
  uses: AbilityId[];
  formationPoints: number;
  abilityPoints: number;
}

export interface GameReport {
  outcome: Outcome;
  seats: SeatReport[];
}

function note(seats: SeatReport[], event: DualEvent): void {
  if (event.type === "game-ended") event.scores.forEach((score, seat) => (at(seats, seat).score = score));
  else if (event.type === "ability-used") at(seats, event.seat).uses.push(event.ability);
  else if (event.type === "phase-changed" && event.phase === "end") at(seats, event.seat).turns++;
  else if (event.type === "score-changed" && event.cause !== "empathy" && event.change > 0)
    at(seats, event.seat).abilityPoints += event.change;
  else if (event.type === "formation-scored") {
    at(seats, event.seat).formationPoints += event.parts.total;
    at(seats, event.seat).abilityPoints += event.abilityPoints;
  }
}

function declaring(pairing: Pairing, seat: Seat): Npc<DualTypes> {
  const { faction } = at(pairing.seats, seat);
  const skill = SKILLS.find((known) => known === pairing.skills[seat]);
  if (!skill) throw new Error("Only today's NPCs play Dual Tesseract matches.");
  const npc = dualNpcs[skill];
  return (view, rng) =>
    view.stage === "declare" ? { type: "declare", prompt: stageId(view), faction } : npc(view, rng);
}

async function npcOf(player: Player): Promise<Npc<ResonanceTypes>> {
  if (typeof player !== "string" && "rung" in player) return rivalNpc(player);
  if (typeof player !== "string") return (view) => at(bestAnswers(player, view, 1), 0);
  if (player !== "released normal" && player !== "released hard") return resonanceNpcs[player];
  const released = await loadReleased<{ resonanceNpcs: Npcs<ResonanceTypes> }>("lib/ai/resonance/npcs");
  return released.resonanceNpcs[player === "released hard" ? "hard" : "normal"];
}

export async function playBatch({ pairing, first, count }: Batch): Promise<GameReport[]> {
  const { format, skills, seed } = pairing;
  const npcs = await Promise.all(skills.map(npcOf));
  return range(count).map((index) => {
    const seats = skills.map((): SeatReport => ({
      score: 0,
      turns: 0,
      uses: [],
      formationPoints: 0,
      abilityPoints: 0,
    }));
    const watch = (_: unknown, { events }: { events: DualEvent[] }): void =>
      events.forEach((event) => note(seats, event));
    const outcome =
      format === "dual"
        ? playMatch(
            {
              rules: dualRules,
              config: (firstMover) => createDualConfig({ firstMover }),
              npcs: skills.map((_, seat) => declaring(pairing, seat)),
              seed,
            },
            first + index,
            watch,
          )
        : playMatch(
            {
              rules: resonanceRules,
              config: (firstMover) => createResonanceConfig({ ...pairing, format, firstMover }),
              npcs,
              seed,
            },
            first + index,
            watch,
          );
    return { outcome, seats };
  });
}

/** The reports of each pairing. `games` is rounded so that every seat moves first equally often. */
export async function playAll(
  pool: Pool,
  pairings: readonly Pairing[],
  games: number,
): Promise<GameReport[][]> {
  const batches = pairings.map((pairing) => {
    const seats = pairing.seats.length;
    const total = seats * Math.max(1, Math.round(games / seats));
    const size = pairing.skills.includes("hard") ? 1 : 50;
    return range(Math.ceil(total / size)).map((index): Batch => ({
      pairing,
      first: index * size,
      count: Math.min(size, total - index * size),
    }));
  });
  const reports = await pool.map(import.meta.url, playBatch, batches.flat());
  return batches.map((own) => reports.splice(0, own.length).flat());
}
