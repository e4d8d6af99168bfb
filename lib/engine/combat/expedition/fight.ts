import { at } from "@/lib/engine/core/list";
import { shuffled } from "@/lib/engine/core/rng";
import { byId } from "@/lib/engine/run/content";
import { RUNNER } from "@/lib/engine/run/run";
import type { CardId } from "../cards";
import { endDuel, forkDuel } from "../CombatEngine";
import { emit, isDecided, victor, type Duel } from "../duel";
import { namedCard } from "../effects";
import { draw } from "../piles";
import { fireAll } from "../resolve";
import { damageDealt } from "../ship-state";
import { finishTurn, playShownTurn, startTurn } from "../turn";
import type { CombatDraft, CombatState } from "../types";
import { openingDuel } from "./advance";
import type { Hostile } from "./content-schema";
import { perkOf } from "./loadout";
import { streamOf, tell, type RunStep } from "./step";
import type { Fight, PublicRun } from "./types";

const HOSTILE = 1;

/** How many turns a hostile takes before it adds the overtime move to each. */
function patienceOf(run: PublicRun, { rank }: Hostile): number {
  return run.config.content.numbers.patience[rank] + perkOf(run, "patience");
}

function shownTurn(run: PublicRun, { hostile: id, phase, beat }: Fight, turnsTaken: number): CardId[] {
  const { hostiles, numbers } = run.config.content;
  const hostile = byId(hostiles, id);
  const { moves, second } = hostile;
  const pattern = phase === 2 && second ? second.pattern : hostile.pattern;
  const names = beat < 0 && second ? second.opening : at(pattern, beat % pattern.length);
  const cards = names.map((name) =>
    namedCard(
      at(
        moves,
        moves.findIndex((move) => move.name === name),
      ),
    ),
  );
  // First, so that no drain can cancel it.
  return turnsTaken < patienceOf(run, hostile) ? cards : [namedCard(numbers.overtime), ...cards];
}

function showTurn(run: PublicRun, duel: Duel, fight: Fight): void {
  const cards = shownTurn(run, fight, Math.floor(duel.turn / 2));
  emit(duel, { type: "intent", seat: HOSTILE, target: HOSTILE, cards, after: { ready: cards } });
}

/** Takes over a duel's changes, and ends it if it is decided or out of time. */
function settle(step: RunStep, state: CombatState, duel: Duel, from = 0): void {
  const last = duel.events.findLast((event) => event.type === "turn-start");
  const now = { ...state, turn: duel.turn, active: last?.seat ?? state.active };
  const events = duel.events.slice(from);
  const isOver = isDecided(duel) || now.active === HOSTILE;
  const result = isOver ? endDuel(now, events, victor(duel) ?? HOSTILE, "played") : { state: now, events };
  step.state.duel = result.state;
  step.events.push(...result.events);
}

export function openFight(step: RunStep, hostile: string): void {
  const run = step.state;
  const fight: Fight = { hostile, phase: 1, beat: 0 };
  tell(step, { type: "fight-opened", hostile, after: { fight, fights: run.fights + 1, scenes: [] } });

  const rng = streamOf(run, "deck");
  const none = { decklist: [], hand: [], deck: [], rng: streamOf(run, "hostile") };
  const { state, duel } = forkDuel({
    ...openingDuel(run, hostile),
    piles: [{ decklist: run.build.deck, hand: [], deck: shuffled(rng, run.build.deck), rng }, none],
    luck: streamOf(run, "luck"),
  });
  draw(duel, RUNNER, null, state.tuning.ships[run.config.ship].refill ?? 0);
  showTurn(run, duel, fight);
  startTurn(duel, RUNNER, 1);
  fireAll(duel, HOSTILE, "fight-start");
  fireAll(duel, RUNNER, "fight-start");
  settle(step, state, duel);
}

/** The player's turn, the hostile's reply, and the start of the player's next. */
export function playRound(step: RunStep, before: CombatState, fight: Fight, draft: CombatDraft): void {
  const run = step.state;
  const { state, duel } = forkDuel(before);
  finishTurn(duel, RUNNER, draft);
  const damage = damageDealt(duel.events, RUNNER);
  if (!isDecided(duel)) playShownTurn(duel, HOSTILE);

  let told = 0;
  let next = fight;
  if (!isDecided(duel) && duel.turn < state.tuning.turnLimit) {
    const { ship, hull } = duel.ships[HOSTILE];
    const { second } = byId(run.config.content.hostiles, fight.hostile);
    // Only now, so that a turn once shown is always the turn that is played.
    const rages = second && fight.phase === 1 && 2 * hull <= state.tuning.ships[ship].hull;
    next = rages ? { ...fight, phase: 2, beat: -1 } : { ...fight, beat: fight.beat + 1 };
    if (rages) {
      step.events.push(...duel.events);
      told = duel.events.length;
      tell(step, { type: "second-phase", hostile: fight.hostile, after: { fight: next } });
    }
    showTurn(run, duel, next);
    startTurn(duel, RUNNER, duel.turn + 1);
  }
  settle(step, state, duel, told);

  const isBest = damage > (run.bestTurn?.damage ?? 0);
  const best = isBest && { bestTurn: { damage, cards: draft.play, hostile: fight.hostile } };
  tell(step, { type: "tally", after: { fight: next, turns: run.turns + 1, ...best } });
}
