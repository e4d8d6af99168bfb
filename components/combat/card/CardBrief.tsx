import type { ReactElement } from "react";
import {
  LOST_HULL_STEP,
  namedCard,
  type BonusSource,
  type CardRules,
  type Effect,
  type Moment,
  type Spendable,
  type Trigger,
} from "@/lib/engine/combat/effects";
import { KEYWORD_NAMES } from "@/lib/engine/combat/glossary";
import { unitName } from "@/lib/engine/combat/log";
import { capitalised, counted } from "@/lib/engine/core/words";
import styles from "./card.module.css";
import { Stressed } from "./CardRules";

/** Each count in a bonus, and in a condition. */
const COUNTS: Record<BonusSource, [bonus: string, condition: string]> = {
  "earlier-card": ["per earlier card", "after a card"],
  barrier: ["per Barrier", "with Barrier"],
  "lost-hull": [`per ${LOST_HULL_STEP} hull lost`, "if hurt"],
  "low-hull": ["at half hull", "at half hull"],
  "foe-shielded": ["vs shield", "vs shield"],
  "foe-unshielded": ["vs no shield", "vs no shield"],
  "foe-burn": ["per Burn", "vs Burn"],
  deployment: ["per drone", "with a drone"],
  "other-deployment": ["per other drone", "with a drone"],
  jettisoned: ["per jettison", "on jettison"],
  hit: ["per hit", "after a hit"],
  played: ["per card", "after a card"],
  hand: ["per card held", "with cards"],
  system: ["per system", "with a system"],
  "foe-deployment": ["per foe drone", "vs drones"],
  turn: ["per round", "each round"],
  "spare-energy": ["per spare energy", "with energy"],
};

const SPENT: Record<Spendable, string> = {
  barrier: "Lose Barrier",
  "foe-burn": "Ends Burn",
  "spare-energy": "Spends it",
  deployment: "Lose it",
};

const MOMENTS: Record<Moment, (card: string) => string> = {
  "fight-start": () => "At first",
  "turn-start": () => "Each turn",
  power: () => "On power",
  struck: () => "When hit",
  dodge: () => "On dodge",
  recoil: () => "On Recoil",
  repair: () => "On repair",
  "foe-jettison": () => "Foe jettisons",
  reshuffle: () => "On reshuffle",
  install: () => "On install",
  deploy: () => "On deploy",
  "turn-end": () => "Each turn",
  play: (card) => `Each ${card}`,
  "foe-play": (card) => `Foe ${card}`,
  hit: () => "Each hit",
  "gain-barrier": () => "On Barrier",
  jettison: () => "On jettison",
  backfire: () => "On backfire",
  "foe-burns": () => "Foe burns",
  "deployment-ends": () => "Drone leaves",
  leaves: () => "Leaving",
  expires: () => "At the end",
  jettisoned: () => "Jettisoned",
};

function wordsOf(effect: Effect): string {
  switch (effect.kind) {
    case "damage":
      return `${effect.amount}${effect.hits ? `×${effect.hits}` : ""} ${effect.pierce ? KEYWORD_NAMES.pierce : "damage"}`;
    case "gain":
      return effect.status === "nextEnergy"
        ? `+${effect.amount} energy next turn`
        : `${effect.amount} ${KEYWORD_NAMES[effect.status]}`;
    case "burn":
    case "recoil":
      return `${effect.amount} ${KEYWORD_NAMES[effect.kind]}`;
    case "repair":
      return `+${effect.amount} hull`;
    case "recharge":
      return `+${effect.amount} shield`;
    case "draw":
      return `Draw ${effect.amount}`;
    case "drain":
      return `Foe −${effect.amount} energy`;
    case "discard":
      return `Foe −${counted(effect.amount, "card")}`;
    case "shoot-down":
    case "sabotage":
      return `${KEYWORD_NAMES[effect.kind]} ${effect.amount}`;
    case "strip":
      return "Strip defenses";
    case "extinguish":
      return `End ${KEYWORD_NAMES.burn}`;
    case "command":
      return "Deployed act again";
    case "bank":
      return "Keep energy";
    case "spend":
      return SPENT[effect.what];
    case "launch":
      return unitName(namedCard(effect));
    case "jam":
      return `Adds ${unitName(namedCard(effect))}`;
    case "install":
      return KEYWORD_NAMES.install;
    case "deploy":
      return `${counted(effect.turns, "turn")}${effect.effects.length > 0 ? ":" : ""}`;
  }
}

function effectLines(effect: Effect): string[] {
  return [
    effect.if ? `${wordsOf(effect)} ${COUNTS[effect.if][1]}` : wordsOf(effect),
    ...("bonus" in effect && effect.bonus ? [`+${effect.bonus.amount} ${COUNTS[effect.bonus.per][0]}`] : []),
    ...(effect.kind === "damage" && effect.sure ? [KEYWORD_NAMES.sure] : []),
    ...(effect.kind === "deploy" ? effect.effects.flatMap(effectLines) : []),
  ];
}

function triggerLines({ when, category, if: condition, effects }: Trigger): string[] {
  // A condition says more than "Each turn" does.
  const moment = condition
    ? capitalised(COUNTS[condition][1])
    : MOMENTS[when](category ? capitalised(category) : "card");
  return [`${moment}:`, ...effects.flatMap(effectLines)];
}

/** A few words for each thing that a card does. */
export function briefOf({ effects, triggers = [] }: CardRules): string[] {
  return [
    ...effects.filter(({ kind }) => kind !== "install").flatMap(effectLines),
    ...triggers.flatMap(triggerLines),
  ];
}

/** Stands in for a card's text where the card is too narrow for sentences. */
export function CardBrief({ rules }: { rules: CardRules }): ReactElement {
  return (
    <span aria-hidden className={styles.brief}>
      {briefOf(rules).map((line, index) => (
        <Stressed key={index} text={line} />
      ))}
    </span>
  );
}
