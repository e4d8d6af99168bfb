import { createExpeditionConfig, CONTENT } from "@/lib/engine/combat/expedition/content";
import { cardsFor, chooseAction, serviceOf, choiceRefusal } from "@/lib/engine/combat/expedition/legality";
import { expeditionRules as rules } from "@/lib/engine/combat/expedition/rules";
import type { ExpeditionAction, ExpeditionView } from "@/lib/engine/combat/expedition/types";
import { draftRefusal, turnAction } from "@/lib/engine/combat/legality";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import type { CombatDraft, CombatView } from "@/lib/engine/combat/types";
import { at, range } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng, pick, random, shuffled, type Rng } from "@/lib/engine/core/rng";

/** With hostiles so gentle that random play gets through every act. */
const GENTLE = { ...CONTENT, acts: CONTENT.acts.map((act) => ({ ...act, hull: 70, damage: 35 })) };

function randomDraft(duel: CombatView, rng: Rng): CombatDraft {
  let draft: CombatDraft = { play: [], jettison: [] };
  for (const card of shuffled(rng, [...duel.hand, ...duel.ships[0].ready])) {
    const played = { ...draft, play: [...draft.play, card] };
    const jettisoned = { ...draft, jettison: [...draft.jettison, card] };
    if (!draftRefusal(duel, played)) draft = played;
    else if (random(rng) < 0.3 && !draftRefusal(duel, jettisoned)) draft = jettisoned;
  }
  return draft;
}

function randomAction(view: ExpeditionView, rng: Rng): ExpeditionAction {
  const [scene] = view.scenes;
  if (!scene) return turnAction(view.duel!, randomDraft(view.duel!, rng));
  const option = pick(
    rng,
    scene.options.filter((one) => !choiceRefusal(view, one)),
  );
  const service = serviceOf(option);
  return chooseAction(view, scene.options.indexOf(option), service && pick(rng, cardsFor(view, service)));
}

function randomRun(n: number) {
  const seed = `random ${n}`;
  const rng = createRng(seed);
  const config = createExpeditionConfig(
    at(SHIP_IDS, n % SHIP_IDS.length),
    n % 11,
    n % 4 === 0 ? CONTENT : GENTLE,
  );
  const steps = [];
  let before = rules.setup(config, seed).state;
  while (!before.outcome) {
    const action = randomAction(rules.view(before, 0), rng);
    const { state, events } = unwrap(rules.apply(before, 0, action));
    steps.push({ before, action, state, events });
    before = state;
  }
  return { config, seed, steps, end: before };
}

/** Some seeded runs, played at random with every ship and tier. */
export const randomRuns = (count: number) => range(count).map(randomRun);
