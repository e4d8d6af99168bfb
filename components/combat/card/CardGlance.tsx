import { BatteryLow, Drone, HeartCrack, Layers, Shield, Swords, Trash, Unplug, Wrench } from "lucide-react";
import type { ReactElement } from "react";
import type { CardRules, Effect } from "@/lib/engine/combat/effects";
import styles from "./card.module.css";
import { CATEGORY_EMBLEMS, STATUS_EMBLEMS, SYSTEM_EMBLEM, type Emblem } from "./emblems";

export type Figure = Emblem & { text: string };

const MOST_FIGURES = 2;

function figuresOf(effect: Effect, triggered: Figure[] = []): Figure[] {
  switch (effect.kind) {
    case "damage": {
      const text = `${effect.amount}${effect.bonus ? "+" : ""}${effect.hits ? `×${effect.hits}` : ""}`;
      return [{ icon: Swords, colour: CATEGORY_EMBLEMS.attack.colour, text }];
    }
    case "gain":
      return [{ ...STATUS_EMBLEMS[effect.status], text: `${effect.amount}${effect.bonus ? "+" : ""}` }];
    case "burn":
      return [{ ...STATUS_EMBLEMS.burn, text: `${effect.amount}` }];
    case "repair":
      return [{ icon: Wrench, colour: "var(--color-good)", text: `${effect.amount}` }];
    case "recharge":
      return [{ icon: Shield, colour: "var(--color-shield)", text: `${effect.amount}` }];
    case "draw":
      return [{ icon: Layers, colour: "var(--color-ink)", text: `${effect.amount}` }];
    case "drain":
      return [{ icon: BatteryLow, colour: "var(--color-bad)", text: `${effect.amount}` }];
    case "recoil":
      return [{ icon: HeartCrack, colour: "var(--color-bad)", text: `${effect.amount}` }];
    case "jam":
    case "discard":
      return [
        { icon: Trash, colour: "var(--color-warn)", text: "amount" in effect ? `${effect.amount}` : "" },
      ];
    case "strip":
    case "sabotage":
    case "shoot-down":
      return [{ icon: Unplug, colour: "var(--color-warn)", text: "" }];
    case "bank":
      return [{ ...STATUS_EMBLEMS.nextEnergy, text: "" }];
    case "launch":
      return [{ ...CATEGORY_EMBLEMS.deployment, text: "" }];
    case "install":
      return [{ ...SYSTEM_EMBLEM, text: "" }, ...triggered];
    case "deploy":
      return [
        ...[...effect.effects.flatMap((repeated) => figuresOf(repeated)), ...triggered].slice(0, 1),
        { icon: Drone, colour: CATEGORY_EMBLEMS.deployment.colour, text: `${effect.turns}` },
      ];
    default:
      return [];
  }
}

/** An icon and a number for each thing that a card does, as far as it has them. */
export function figuresOfCard({ effects, triggers = [] }: CardRules): Figure[] {
  const triggered = triggers.flatMap((trigger) => trigger.effects).flatMap((effect) => figuresOf(effect));
  return effects.flatMap((effect) => figuresOf(effect, triggered));
}

/** A card's main figures, which stand in for its text when it is too small to read. */
export function CardGlance({ rules }: { rules: CardRules }): ReactElement {
  return (
    <span aria-hidden className={styles.glance}>
      {figuresOfCard(rules)
        .slice(0, MOST_FIGURES)
        .map(({ icon: Icon, colour, text }, index) => (
          <span key={index} style={{ color: colour }}>
            <Icon />
            {text}
          </span>
        ))}
    </span>
  );
}
