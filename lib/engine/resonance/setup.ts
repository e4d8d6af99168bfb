import type { Seat } from "@/lib/engine/core/contract";
import { range, without } from "@/lib/engine/core/list";
import { createRng, randomBelow, shuffled } from "@/lib/engine/core/rng";
import { deckLists } from "./config";
import type { Faction } from "./factions";
import { TURN_RULES } from "./table";
import { startTurn } from "./turn";
import type { PileState, PublicGame, PublicSeat, ResonanceConfig } from "./types";
import { drawCards, type Work } from "./zones";

export function openingGame(
  { format, options, abilities }: Pick<ResonanceConfig, "format" | "options" | "abilities">,
  gameNumber: number,
  firstMover: Seat,
): PublicGame {
  return {
    format,
    options,
    abilities,
    gameNumber,
    firstMover,
    active: firstMover,
    turn: 0,
    round: 1,
    phase: "draw",
    choice: null,
    used: null,
    formation: [],
    lastRound: false,
    outcome: null,
  };
}

export function openingSeat(faction: Faction): PublicSeat {
  return {
    faction,
    score: 0,
    readyIn: {},
    locked: null,
    shielded: false,
    lastFormation: [],
    drainable: 0,
    conceded: false,
  };
}

export function setup(config: ResonanceConfig, seed: string, gameNumber = 1): Work {
  const seatCount = config.seats.length;
  const firstMover = config.firstMover ?? randomBelow(createRng(seed, "lot"), seatCount);
  const piles = deckLists(config).map((list, index): PileState => {
    const rng = createRng(seed, `deck-${index}`);
    const stacked = config.stacked[index] ?? [];
    return {
      list,
      deck: [...stacked, ...shuffled(rng, without(list, stacked))],
      discard: [],
      recycled: [],
      rng,
    };
  });
  const seats = config.seats.map(({ faction }) => ({
    ...openingSeat(faction),
    hand: [],
    knownTo: range(seatCount + 1).map(() => []),
    foreseen: 0,
  }));

  const work: Work = {
    state: { ...openingGame(config, gameNumber, firstMover), seats, piles },
    events: [{ type: "game-started", firstMover }],
  };
  for (const place of range(seatCount))
    drawCards(work, (firstMover + place) % seatCount, TURN_RULES.startingHand, "deal");
  startTurn(work, firstMover, 1);
  return work;
}
