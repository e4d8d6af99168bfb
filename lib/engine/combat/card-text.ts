import { capitalised, counted, listed } from "@/lib/engine/core/words";
import type { CardId } from "./cards";
import { LOST_HULL_STEP, type BonusSource, type DamageEffect, type Effect } from "./effects";
import { describeKeyword, KEYWORD_NAMES, percent, type Keyword, type KeywordId } from "./glossary";
import { TUNING, type Tuning } from "./tuning";

/** A card's rules, one sentence for each effect. */
function cardLines(id: CardId, tuning: Tuning = TUNING): string[] {
  const { effects, backfire } = tuning.cards[id];
  const lines = effects.map((effect) => `${capitalised(phrase(effect))}.`);
  return backfire ? [...lines, `${percent(tuning.backfireChance)} Backfire: take ${backfire}.`] : lines;
}

export function cardText(id: CardId, tuning: Tuning = TUNING): string {
  return cardLines(id, tuning).join(" ");
}

/** The keywords that a card's text relies on, for its tooltip. */
export function cardKeywords(id: CardId, tuning: Tuning = TUNING): Keyword[] {
  const { effects, backfire } = tuning.cards[id];
  const ids = new Set(effects.flatMap(keywordsOf));
  if (backfire) ids.add("backfire");
  return [...ids].map((keyword) => describeKeyword(keyword, tuning));
}

const BONUS_PHRASES: Record<BonusSource, string> = {
  "earlier-card": "per card played before it this turn",
  barrier: "per Barrier you have",
  "lost-hull": `per ${LOST_HULL_STEP} hull you have lost`,
  "foe-shielded": "if the enemy has shield",
  "foe-unshielded": "if the enemy has no shield",
};

function damagePhrase({ amount, hits, pierce, sure, bonus }: DamageEffect): string {
  const base = `deal ${amount} ${pierce ? "Piercing " : ""}damage${hits ? ` ${hits} times` : ""}`;
  const extra = bonus ? `, +${bonus.amount}${hits ? " each" : ""} ${BONUS_PHRASES[bonus.per]}` : "";
  return `${base}${extra}${sure ? ". Sure hit" : ""}`;
}

function phrase(effect: Effect): string {
  switch (effect.kind) {
    case "damage":
      return damagePhrase(effect);
    case "gain":
      return effect.status === "nextEnergy"
        ? `gain ${effect.amount} energy next turn`
        : `gain ${effect.amount} ${KEYWORD_NAMES[effect.status]}`;
    case "repair":
      return `repair ${effect.amount} hull`;
    case "recharge":
      return `restore ${effect.amount} shield`;
    case "draw":
      return `draw ${counted(effect.amount, "card")}`;
    case "burn":
      return `inflict ${effect.amount} Burn`;
    case "drain":
      return `the enemy gets ${effect.amount} less energy next turn`;
    case "shoot-down":
      return `shoot down ${counted(effect.amount, "deployment")}`;
    case "discard":
      return `the enemy discards ${counted(effect.amount, "random card")}`;
    case "strip":
      return "remove enemy defenses";
    case "extinguish":
      return "end your Burn";
    case "command":
      return "your deployments act an extra time";
    case "deploy":
      return `deploy for ${counted(effect.turns, "turn")}: ${listed(effect.effects.map(phrase))}`;
  }
}

function keywordsOf(effect: Effect): KeywordId[] {
  switch (effect.kind) {
    case "damage":
      return (["pierce", "sure"] as const).filter((keyword) => effect[keyword]);
    case "gain":
      return [effect.status];
    case "burn":
    case "extinguish":
      return ["burn"];
    case "drain":
      return ["nextEnergy"];
    case "shoot-down":
    case "strip":
      return [effect.kind];
    case "command":
      return ["deploy"];
    case "deploy":
      return ["deploy", ...effect.effects.flatMap(keywordsOf)];
    default:
      return [];
  }
}
