import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import { deployEffectOf, type Effect } from "@/lib/engine/combat/effects";
import { backfireChanceOf, type Tuning } from "@/lib/engine/combat/tuning";

/** Amounts of these run to tens, and all others to two or three. Each is scaled to about 1, to be learned at one pace. */
const IN_POINTS = new Set(["damage", "repair", "recharge", "recoil", "barrier", "reflect"]);
const USUAL = { points: 10, count: 2, cost: 3, turns: 3, hits: 4 };

function nameOf(effect: Effect): string {
  if ("status" in effect) return effect.status;
  return "what" in effect ? `${effect.kind}-${effect.what}` : effect.kind;
}

/**
 * A card as named numbers, read off its rules: `{ cost: 0.67, "now damage": 1.3, pierce: 1, … }`. The NPCs
 * learn what traits are worth and never meet an id, so they can judge a card that they were not trained on.
 */
export function traitsOf(card: CardId, tuning: Tuning): Map<string, number> {
  const rules = tuning.cards[card];
  const traits = new Map<string, number>();
  const add = (trait: string, size: number): void => void traits.set(trait, (traits.get(trait) ?? 0) + size);

  const describe = (effects: readonly Effect[], times: readonly string[], share: number): void => {
    for (const effect of effects) {
      const name = nameOf(effect);
      const hits = ("hits" in effect && effect.hits) || 1;
      const unit = IN_POINTS.has(name) ? USUAL.points : USUAL.count;
      const size = "amount" in effect ? (effect.amount * hits) / unit : 1;
      for (const time of times) add(`${time} ${name}`, share * size * (effect.if ? 0.5 : 1));
      if (effect.if) add(`with ${effect.if}`, size);
      if ("bonus" in effect && effect.bonus)
        add(`with ${effect.bonus.per}`, Math.sqrt((2 * effect.bonus.amount * hits) / unit));
      if (effect.kind !== "damage") continue;
      if (hits > 1) add("hits", hits / USUAL.hits);
      if (effect.pierce) add("pierce", size);
      if (effect.sure) add("sure", size);
    }
  };

  const risk = rules.backfire ? backfireChanceOf(card, tuning) : 0;
  add("card", 1);
  add(cardOf(card).category, 1);
  add("cost", rules.cost / USUAL.cost);
  add(`cost ${rules.cost}`, 1);
  if (rules.backfire) {
    add("risk", 2 * risk);
    add("backfire", (risk * rules.backfire) / USUAL.count);
  }
  describe(rules.effects, ["now"], 1 - risk);
  const deploy = deployEffectOf(rules);
  if (deploy) {
    add("turns", deploy.turns / USUAL.turns);
    describe(deploy.effects, ["each turn"], 1);
  }
  for (const trigger of rules.triggers ?? []) {
    const moment = [trigger.when, trigger.category, trigger.if].filter(Boolean).join("/");
    describe(trigger.effects, ["triggered", `on ${moment}`], 1);
  }
  return traits;
}
