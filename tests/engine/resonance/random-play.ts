import fc from "fast-check";
import { CONCEDE, type GameTypes, type Rules, type Seat, type Step } from "@/lib/engine/core/contract";
import { unwrap } from "@/lib/engine/core/result";
import { createRng, pick, random, randomBelow, shuffled, type Rng } from "@/lib/engine/core/rng";
import { abilityOptions } from "@/lib/engine/resonance/ability-options";
import { CARD_IDS, cardOf } from "@/lib/engine/resonance/cards";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { FACTION_IDS, type Faction } from "@/lib/engine/resonance/factions";
import { draftAction, promptOf } from "@/lib/engine/resonance/prompt";
import { check } from "@/lib/engine/resonance/check";
import type { ResonanceAction, ResonanceView } from "@/lib/engine/resonance/types";

/** Twenty cards with many second copies, so that reshuffles and twins come up often. */
function randomDeck(faction: Faction, rng: Rng) {
  const doubled = (own: boolean) =>
    shuffled(
      rng,
      CARD_IDS.filter((id) => (cardOf(id).suit === faction) === own),
    )
      .slice(0, 5)
      .flatMap((id) => [id, id]);
  return { faction, cards: [...doubled(true), ...doubled(false)] };
}

export const anyTable = fc
  .record({
    factions: fc.array(fc.constantFrom(...FACTION_IDS), { minLength: 2, maxLength: 4 }),
    format: fc.constantFrom("constructed" as const, "shared" as const),
    equalTurns: fc.boolean(),
    scoring: fc.constantFrom("standard" as const, "geometric" as const),
    seed: fc.nat().map(String),
  })
  .map(({ factions, format, seed, ...options }) => {
    const rng = createRng(seed, "decks");
    const seats = factions.map((faction) => randomDeck(faction, rng));
    return { seed, config: createResonanceConfig({ seats, format, options: { ...options, target: 300 } }) };
  });

/** Any legal answer, with an ability more often than not. */
export function randomAction(view: ResonanceView, rng: Rng): ResonanceAction {
  const prompt = promptOf(view)!;
  const usable = abilityOptions(view, view.active).filter((option) => !option.refusal);
  for (;;) {
    const from = shuffled(rng, prompt.from);
    const count = prompt.min + Math.floor(random(rng) ** 2 * (prompt.max - prompt.min + 1));
    const cards = from.splice(0, count);
    const option = usable[randomBelow(rng, usable.length + 1)];
    const ability = option && {
      id: option.id,
      pay: from.slice(0, option.cost),
      target: option.targeted ? pick(rng, option.targets) : null,
    };
    const action: ResonanceAction =
      prompt.kind === "main"
        ? draftAction(view, { cards, ability: ability ?? null })
        : { type: "choose", prompt: prompt.id, cards };
    if (!check(view, action)) return action;
  }
}

export interface Played<G extends GameTypes> extends Step<G> {
  before: G["state"];
  seat: Seat;
  action: G["action"];
}

/** Every step of a whole game, in which now and then a seat concedes out of the blue. */
export function* randomPlay<G extends GameTypes>(
  rules: Rules<G>,
  { config, seed }: { config: G["config"]; seed: string },
  answer: (view: G["view"], rng: Rng) => G["action"],
  concedeChance = 0.02,
): Generator<Played<G>> {
  const rng = createRng(seed, "play");
  let before = rules.setup(config, seed).state;
  while (!rules.outcome(before)) {
    const quitter = randomBelow(rng, rules.seatCount(config));
    const quits = random(rng) < concedeChance && !rules.check(rules.view(before, quitter), CONCEDE);
    const seat = quits ? quitter : pick(rng, rules.waitingOn(before));
    const action = quits ? CONCEDE : answer(rules.view(before, seat), rng);
    const step = unwrap(rules.apply(before, seat, action));
    yield { ...step, before, seat, action };
    before = step.state;
  }
}
