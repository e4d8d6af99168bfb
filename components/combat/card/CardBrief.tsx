import type { ReactElement } from "react";
import {
  LOST_HULL_STEP,
  type BonusSource,
  type DamageEffect,
  type Effect,
} from "@/lib/engine/combat/effects";
import { KEYWORD_NAMES } from "@/lib/engine/combat/glossary";
import { counted } from "@/lib/engine/core/words";
import styles from "./card.module.css";
import { Stressed } from "./CardRules";

const BONUSES: Record<BonusSource, string> = {
  "earlier-card": "per earlier card",
  barrier: "per Barrier",
  "lost-hull": `per ${LOST_HULL_STEP} hull lost`,
  "foe-shielded": "vs shield",
  "foe-unshielded": "vs no shield",
};

function damageLines({ amount, hits, pierce, sure, bonus }: DamageEffect): string[] {
  return [
    `${amount}${hits ? `×${hits}` : ""} ${pierce ? KEYWORD_NAMES.pierce : "damage"}`,
    ...(bonus ? [`+${bonus.amount} ${BONUSES[bonus.per]}`] : []),
    ...(sure ? [KEYWORD_NAMES.sure] : []),
  ];
}

/** A few words for each thing that an effect does. */
export function briefOf(effect: Effect): string[] {
  switch (effect.kind) {
    case "damage":
      return damageLines(effect);
    case "gain":
      return effect.status === "nextEnergy"
        ? [`+${effect.amount} energy next turn`]
        : [`${effect.amount} ${KEYWORD_NAMES[effect.status]}`];
    case "burn":
      return [`${effect.amount} ${KEYWORD_NAMES.burn}`];
    case "repair":
      return [`+${effect.amount} hull`];
    case "recharge":
      return [`+${effect.amount} shield`];
    case "draw":
      return [`Draw ${effect.amount}`];
    case "drain":
      return [`Foe −${effect.amount} energy`];
    case "discard":
      return [`Foe −${counted(effect.amount, "card")}`];
    case "shoot-down":
      return [`${KEYWORD_NAMES["shoot-down"]} ${effect.amount}`];
    case "strip":
      return ["Strip defenses"];
    case "extinguish":
      return [`End ${KEYWORD_NAMES.burn}`];
    case "command":
      return ["Deployed act again"];
    case "deploy":
      return [`${counted(effect.turns, "turn")}:`, ...effect.effects.flatMap(briefOf)];
  }
}

/** Stands in for a card's text where the card is too narrow for sentences. */
export function CardBrief({ effects }: { effects: readonly Effect[] }): ReactElement {
  return (
    <span aria-hidden className={styles.brief}>
      {effects.flatMap(briefOf).map((line, index) => (
        <Stressed key={index} text={line} />
      ))}
    </span>
  );
}
