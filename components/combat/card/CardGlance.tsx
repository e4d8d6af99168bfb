import { BatteryLow, Drone, Layers, Shield, Swords, Wrench } from "lucide-react";
import type { ReactElement } from "react";
import type { Effect } from "@/lib/engine/combat/effects";
import styles from "./card.module.css";
import { CATEGORY_EMBLEMS, STATUS_EMBLEMS, type Emblem } from "./emblems";

type Figure = Emblem & { text: string };

const MOST_FIGURES = 2;

function figuresOf(effect: Effect): Figure[] {
  switch (effect.kind) {
    case "damage": {
      const text = `${effect.amount}${effect.bonus ? "+" : ""}${effect.hits ? `×${effect.hits}` : ""}`;
      return [{ icon: Swords, colour: CATEGORY_EMBLEMS.attack.colour, text }];
    }
    case "gain":
      return [{ ...STATUS_EMBLEMS[effect.status], text: `${effect.amount}` }];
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
    case "deploy":
      return [
        ...effect.effects.flatMap(figuresOf).slice(0, 1),
        { icon: Drone, colour: CATEGORY_EMBLEMS.deployment.colour, text: `${effect.turns}` },
      ];
    default:
      return [];
  }
}

/** A card's main figures, which stand in for its text when it is too small to read. */
export function CardGlance({ effects }: { effects: readonly Effect[] }): ReactElement {
  return (
    <span aria-hidden className={styles.glance}>
      {effects
        .flatMap(figuresOf)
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
