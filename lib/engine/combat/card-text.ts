import { capitalised, counted, listed } from "@/lib/engine/core/words";
import { cardOf, type CardId, type Category } from "./cards";
import {
  allEffectsOf,
  LOST_HULL_STEP,
  namedCard,
  type BonusSource,
  type DamageEffect,
  type Effect,
  type Moment,
  type Spendable,
  type Trigger,
} from "./effects";
import { describeKeyword, KEYWORD_NAMES, percent, type Keyword, type KeywordId } from "./glossary";
import { unitName } from "./log";
import { backfireChanceOf, TUNING, type Bend, type Tuning } from "./tuning";

const sentence = (words: string): string => `${capitalised(words)}.`;

/** A card's rules: a sentence for each effect, then one for each trigger. */
export function cardText(id: CardId, tuning: Tuning = TUNING): string {
  const { effects, triggers = [], backfire, bends = [], hostile } = tuning.cards[id];
  const installs = effects.some(({ kind }) => kind === "install");
  const lines = [
    ...bends.map((bend) => BEND_PHRASES[bend]),
    ...effectPhrases(effects.filter(({ kind }) => kind !== "install")),
    ...triggers.map(
      (trigger, index) => `${installs && index === 0 ? "install: " : ""}${triggerPhrase(trigger)}`,
    ),
    ...(backfire ? [`${percent(backfireChanceOf(id, tuning))} Backfire: take ${backfire}`] : []),
  ];
  return (hostile ? lines.map(turnedAround) : lines).map(sentence).join(" ");
}

/** Phrases as a hostile's owner would read them, and as the player does. The first that matches wins. */
const TURNED_AROUND: Record<string, string> = {
  "an enemy card hits you": "your card hits it",
  "the enemy's": "your",
  "the enemy has": "you have",
  "the enemy plays": "you play",
  "the enemy gets": "you get",
  "the enemy discards": "you discard",
  "the enemy jettisons": "you jettison",
  "the enemy": "you",
  "enemy defenses": "your defenses",
  "Burn on the enemy": "Burn on you",
  "you have": "it has",
  "of yours": "of its own",
  "your cards": "its moves",
  your: "its",
};
const TURNABLE = new RegExp(`\\b(${Object.keys(TURNED_AROUND).join("|")})\\b`, "g");

function turnedAround(phrase: string): string {
  return phrase.replace(TURNABLE, (words) => TURNED_AROUND[words] ?? words);
}

/** One for each effect, with the same effect twice in a row said once. */
function effectPhrases(effects: readonly Effect[]): string[] {
  const phrases: string[] = [];
  for (const phrase of effects.map(effectPhrase)) {
    if (phrases.at(-1) === phrase) phrases[phrases.length - 1] = `${phrase}, twice`;
    else phrases.push(phrase);
  }
  return phrases;
}

/** The keywords that a card's text relies on, for its tooltip. */
export function cardKeywords(id: CardId, tuning: Tuning = TUNING): Keyword[] {
  const rules = tuning.cards[id];
  const ids = new Set([
    ...allEffectsOf(rules).flatMap((effect) => [...keywordsOf(effect), ...countKeywordsOf(effect)]),
    ...(rules.triggers ?? []).flatMap(({ when }) => MOMENT_KEYWORDS[when] ?? []),
  ]);
  if (rules.backfire) ids.add("backfire");
  return [...ids].map((keyword) => describeKeyword(keyword, tuning));
}

/** How each count reads in a bonus, and in a condition. */
const COUNT_PHRASES: Record<BonusSource, { per?: string; if: string }> = {
  "earlier-card": { per: "card played before it this turn", if: "you played a card before it" },
  barrier: { per: "Barrier you have", if: "you have Barrier" },
  "lost-hull": { per: `${LOST_HULL_STEP} hull you have lost`, if: `you have lost ${LOST_HULL_STEP} hull` },
  "low-hull": { if: "your hull is half or less" },
  "foe-shielded": { if: "the enemy has shield" },
  "foe-unshielded": { if: "the enemy has no shield" },
  "foe-burn": { per: "Burn on the enemy", if: "the enemy has Burn" },
  deployment: { per: "deployment you have", if: "you have a deployment" },
  "other-deployment": { per: "other deployment you have", if: "you have another deployment" },
  jettisoned: { per: "card you jettison this turn", if: "you jettison this turn" },
  hit: { per: "earlier hit by your cards this turn", if: "your cards have hit this turn" },
  played: { per: "card you played this turn", if: "you played a card" },
  hand: { per: "card left in your hand", if: "you have a card left in hand" },
  system: { per: "system you have", if: "you have a system" },
  "foe-deployment": { per: "enemy deployment", if: "the enemy has a deployment" },
  turn: { per: "round of the fight", if: "the fight has begun" },
  "spare-energy": { per: "spare energy", if: "you have spare energy" },
};

export const BEND_PHRASES: Record<Bend, string> = {
  "keep-barrier": "your Barrier stays from turn to turn",
  "keep-armour": "your Armour stays from turn to turn",
  "keep-evasion": "your Evasion stays until it is used",
  "keep-focus": "you keep half of your Focus from turn to turn",
  "outward-backfire": "your backfires hit the enemy instead, twice as hard",
  "third-free": "for every three cards that you would pay for in a turn, the cheapest is free",
  "hot-burn": "Burn on the enemy deals 1 more for each Burn that it has",
};

const SPEND_PHRASES: Record<Spendable, string> = {
  barrier: "lose your Barrier",
  "foe-burn": "end the enemy's Burn",
  "spare-energy": "spend your spare energy",
  deployment: "destroy your oldest deployment",
};

const MOMENT_PHRASES: Record<Moment, (card: string) => string> = {
  "fight-start": () => "as a fight starts",
  "turn-start": () => "as your turn starts",
  power: () => "when you use your power",
  struck: () => "when an enemy card hits you",
  dodge: () => "when you dodge",
  recoil: () => "when you take Recoil",
  repair: () => "when you repair hull",
  "foe-jettison": () => "when the enemy jettisons",
  reshuffle: () => "when you reshuffle",
  install: () => "when you install a system",
  deploy: () => "when you deploy",
  "turn-end": () => "after your cards each turn",
  play: (card) => `when you play ${card}`,
  "foe-play": (card) => `when the enemy plays ${card}`,
  hit: () => "when your card hits",
  "gain-barrier": () => "when you gain Barrier",
  jettison: () => "when you jettison",
  backfire: () => "when your card backfires",
  "foe-burns": () => "when Burn hurts the enemy",
  "deployment-ends": () => "when a deployment of yours leaves",
  leaves: () => "when it leaves",
  expires: () => "when its time runs out",
  jettisoned: () => "if you jettison this",
};

const EACH_PHRASES: Partial<Record<Moment, string>> = {
  hit: "for each hit by your cards",
  struck: "for each hit by an enemy card",
  dodge: "for each hit you dodge",
  jettison: "for each card you jettison",
  "foe-jettison": "for each card the enemy jettisons",
};

function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

function anyCard(category?: Category): string {
  return withArticle(category ? `${capitalised(category)} card` : "card");
}

export function triggerPhrase({ when, category, if: condition, each, spends, effects }: Trigger): string {
  const moment = (each && EACH_PHRASES[when]) || MOMENT_PHRASES[when](anyCard(category));
  // Banking says as much itself.
  const isImplied = condition === "spare-energy" && effects.every(({ kind }) => kind === "bank");
  const proviso = condition && !isImplied ? `if ${COUNT_PHRASES[condition].if}, ` : "";
  return `${moment}, ${proviso}${listed([...effectPhrases(effects), ...(spends ? ["destroy this"] : [])])}`;
}

export function effectPhrase(effect: Effect): string {
  const proviso = effect.if ? `if ${COUNT_PHRASES[effect.if].if}, ` : "";
  const sure = effect.kind === "damage" && effect.sure ? ". Sure hit" : "";
  return `${proviso}${actionPhrase(effect)}${bonusPhrase(effect)}${sure}`;
}

function bonusPhrase(effect: Effect): string {
  if (!("bonus" in effect) || !effect.bonus) return "";
  const count = COUNT_PHRASES[effect.bonus.per];
  const each = effect.kind === "damage" && effect.hits ? " each" : "";
  return `, +${effect.bonus.amount}${each} ${count.per ? `per ${count.per}` : `if ${count.if}`}`;
}

function damagePhrase({ amount, hits, pierce }: DamageEffect): string {
  return `deal ${amount} ${pierce ? "Piercing " : ""}damage${hits ? ` ${hits} times` : ""}`;
}

function actionPhrase(effect: Effect): string {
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
    case "recoil":
      return `take ${effect.amount} Recoil`;
    case "sabotage":
      return `sabotage ${counted(effect.amount, "system")}`;
    case "bank":
      return "keep your spare energy for next turn";
    case "spend":
      return SPEND_PHRASES[effect.what];
    case "launch":
      return `deploy ${withArticle(unitName(namedCard(effect)))}`;
    case "jam":
      return `add ${cardOf(namedCard(effect)).name} to the enemy's discard pile`;
    case "install":
      return "install";
    case "deploy": {
      const repeated = listed(effect.effects.map(effectPhrase));
      return `deploy for ${counted(effect.turns, "turn")}${repeated && `: ${repeated}`}`;
    }
  }
}

const COUNT_KEYWORDS: Partial<Record<BonusSource, KeywordId>> = {
  barrier: "barrier",
  "foe-burn": "burn",
  deployment: "deploy",
  jettisoned: "jettison",
  "spare-energy": "spare-energy",
};

const MOMENT_KEYWORDS: Partial<Record<Moment, KeywordId>> = {
  "gain-barrier": "barrier",
  jettison: "jettison",
  jettisoned: "jettison",
  backfire: "backfire",
  "foe-burns": "burn",
  "deployment-ends": "deploy",
};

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
    case "sabotage":
    case "recoil":
    case "install":
    case "deploy":
      return [effect.kind];
    case "bank":
      return ["spare-energy"];
    case "command":
    case "launch":
      return ["deploy"];
    default:
      return [];
  }
}

function countKeywordsOf(effect: Effect): KeywordId[] {
  const counts = [effect.if, "bonus" in effect ? effect.bonus?.per : undefined];
  return counts.flatMap((count) => (count && COUNT_KEYWORDS[count]) ?? []);
}
