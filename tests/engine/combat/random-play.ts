import { CARD_IDS } from "@/lib/engine/combat/cards";
import { combatRules as rules } from "@/lib/engine/combat/CombatEngine";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { DECK_SIZE, maxCopies } from "@/lib/engine/combat/deck";
import { costOf, turnAction } from "@/lib/engine/combat/legality";
import { bothSeats, ofSeat } from "@/lib/engine/combat/ship-state";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import type { Tuning } from "@/lib/engine/combat/tuning";
import type { CombatDraft, CombatView } from "@/lib/engine/combat/types";
import { range } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng, pick, random, shuffled, type Rng } from "@/lib/engine/core/rng";

const COPIES = CARD_IDS.flatMap((card) => range(maxCopies(card)).map(() => card));

function randomDraft({ hand, ships, active, tuning }: CombatView, rng: Rng): CombatDraft {
  const draft: CombatDraft = { play: [], jettison: [] };
  for (const card of shuffled(rng, hand)) {
    const fits = costOf([...draft.play, card], tuning) <= ofSeat(ships, active).energy;
    if (fits && random(rng) < 0.9) draft.play.push(card);
    else if (random(rng) < 0.2) draft.jettison.push(card);
  }
  return draft;
}

function* randomDuel(seed: string, tuning?: Tuning) {
  const rng = createRng(seed);
  const decks = bothSeats(() => ({
    ship: pick(rng, SHIP_IDS),
    cards: shuffled(rng, COPIES).slice(0, DECK_SIZE),
  }));
  let before = rules.setup(createCombatConfig(decks, { tuning }), seed).state;
  while (!before.outcome) {
    const draft = randomDraft(rules.view(before, before.active), rng);
    const action = turnAction(before, draft);
    const { state, events } = unwrap(rules.apply(before, before.active, action));
    yield { before, draft, action, state, events };
    before = state;
  }
}

/** Every turn of some seeded duels between random decks, played at random. */
export function randomTurns(duels: number, tuning?: Tuning) {
  return range(duels).flatMap((n) => [...randomDuel(`random ${n}`, tuning)]);
}
