import { Appraiser } from "@/lib/ai/combat/appraiser";
import { bestDraft, rankedPlays } from "@/lib/ai/combat/drafts";
import { Experience, type Examples, type Ply } from "@/lib/ai/learner";
import { Network, type Weights } from "@/lib/ai/network";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { plainForecast, forecasts } from "@/lib/engine/combat/forecast";
import { turnAction } from "@/lib/engine/combat/legality";
import { PREBUILT_DECKS, SEARCHED_DECKS } from "@/lib/engine/combat/prebuilt";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import { TUNING, type Tuning } from "@/lib/engine/combat/tuning";
import type { CombatDraft, CombatEvent, CombatState, Pair, ShipState } from "@/lib/engine/combat/types";
import { recordOf, without } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng, pick, random, randomBelow, type Rng } from "@/lib/engine/core/rng";
import { FIRST_SET, randomDeck, withSwaps, type Loadout } from "../../balance/combat/random-decks";

/** Shares of the decks: random from the first set, which is what a new pilot owns, and random from all cards. */
const [FIRST_SET_DECKS, RANDOM_DECKS] = [0.15, 0.1];
/** The rest are known decks with up to this many cards swapped, and this share of them on another ship. */
const [MOST_SWAPS, OTHER_SHIP] = [6, 0.2];
/** The share of duels between ships of unusual sizes, so that the values hold beyond today's five. */
const ODD_SHIPS = 0.06;
/** The share of turns that try one of the next best plays, and of those that also jettison a card. */
const [EXPLORING, EXPLORING_JETTISON] = [0.05, 0.3];
const PLAYS_EXPLORED = 4;

const KNOWN_DECKS = [...PREBUILT_DECKS, ...SEARCHED_DECKS];

export interface Session {
  weights: Weights;
  games: number;
  seed: string;
}

function trainingDeck(rng: Rng): Loadout {
  const roll = random(rng);
  if (roll < FIRST_SET_DECKS) return randomDeck(rng, FIRST_SET);
  if (roll < FIRST_SET_DECKS + RANDOM_DECKS) return randomDeck(rng);
  const deck = withSwaps(pick(rng, KNOWN_DECKS), randomBelow(rng, MOST_SWAPS + 1), rng);
  return random(rng) < OTHER_SHIP ? { ...deck, ship: pick(rng, SHIP_IDS) } : deck;
}

function withOddShips(rng: Rng): Tuning {
  const ships = recordOf(SHIP_IDS, (ship) => {
    const { hull, shield, energyPerTurn, handSize } = TUNING.ships[ship];
    return {
      hull: Math.round(hull * (0.5 + 1.5 * random(rng))),
      shield: Math.round(shield * 2 * random(rng)),
      energyPerTurn: energyPerTurn + randomBelow(rng, 3),
      handSize: handSize + randomBelow(rng, 2),
    };
  });
  return { ...TUNING, ships };
}

function explore(appraiser: Appraiser, rng: Rng): CombatDraft {
  const { play } = pick(rng, rankedPlays(appraiser).slice(0, PLAYS_EXPLORED)).draft;
  const kept = without(appraiser.view.hand, play);
  return { play, jettison: kept.length > 0 && random(rng) < EXPLORING_JETTISON ? [pick(rng, kept)] : [] };
}

/** The ships as a turn ended. The state that follows has already begun the next one. */
function shipsAfter(
  before: CombatState,
  draft: CombatDraft,
  events: readonly CombatEvent[],
): Pair<ShipState> {
  if (!events.some(({ type }) => type === "backfire")) return plainForecast(before, draft).ships;
  const backfires = (happened: readonly CombatEvent[]): string =>
    happened.flatMap(({ type }) => (type === "play" || type === "backfire" ? type : [])).join();
  const match = forecasts(before, draft).find(({ duel }) => backfires(duel.events) === backfires(events));
  if (!match) throw new Error("No forecast matches the turn that was played.");
  return match.duel.ships;
}

function playDuel(start: CombatState, network: Network, rng: Rng): Ply[] {
  const plies: Ply[] = [];
  for (let state = start; !state.outcome;) {
    const view = combatRules.view(state, state.active);
    const appraiser = new Appraiser(view, network);
    const best = bestDraft(appraiser);
    const draft = random(rng) < EXPLORING ? explore(appraiser, rng) : best.draft;
    const step = unwrap(combatRules.apply(state, state.active, turnAction(view, draft)));
    const ships = shipsAfter(state, draft, step.events);
    const kept = without(view.hand, [...draft.play, ...draft.jettison]);
    state = step.state;
    const position = state.outcome ? null : appraiser.describe(ships, kept);
    plies.push({ position, reached: appraiser.rate(ships, kept), best: best.value });
  }
  return plies;
}

/** Duels in which these weights play both sides, as examples to learn from. */
export function selfPlay({ weights, games, seed }: Session): Examples {
  const rng = createRng(seed);
  const network = new Network(weights);
  const experience = new Experience(Object.keys(weights.features).length);
  const oddShips = withOddShips(rng);
  for (let game = 0; game < games; game++) {
    const tuning = random(rng) < ODD_SHIPS ? oddShips : TUNING;
    const config = createCombatConfig([trainingDeck(rng), trainingDeck(rng)], {
      firstMover: game % 2,
      tuning,
    });
    experience.addGame(playDuel(combatRules.setup(config, `${seed}/${game}`).state, network, rng));
  }
  return experience.examples();
}
