import clsx from "clsx";
import type { CSSProperties, ReactElement } from "react";
import { cardOf, RARITIES, type CardId, type Rarity } from "@/lib/engine/combat/cards";
import type { Tuning } from "@/lib/engine/combat/tuning";
import { range } from "@/lib/engine/core/list";
import { useMotionScale } from "@/lib/stores/settings";
import { rarityColour } from "../card/emblems";
import { CardComponent } from "../CardComponent";
import styles from "./reveal.module.css";

const SPARKS_PER_RARITY = 6;
/** Spreads any number of sparks evenly, without a visible pattern. */
const GOLDEN_ANGLE = 137.5;

export function CardBack({ rarity, className }: { rarity: Rarity; className?: string }): ReactElement {
  return (
    <span
      aria-hidden
      className={clsx(styles.back, className)}
      style={{ "--glow": rarityColour(rarity) } as CSSProperties}
    >
      <span>?</span>
    </span>
  );
}

interface CardRevealProps {
  card: CardId;
  isNew?: boolean;
  foil?: boolean;
  /** The numbers of a run. */
  tuning?: Tuning;
  /** How long it stays face down. */
  delayMs?: number;
}

/** Turns a card face up in a burst of its rarity's colour. */
export function CardReveal({ card, isNew, foil, tuning, delayMs = 0 }: CardRevealProps): ReactElement {
  const { rarity } = cardOf(card);
  const scale = useMotionScale();
  const timing = { "--glow": rarityColour(rarity), "--ms": `${scale}ms`, "--wait": delayMs };
  return (
    <span className={styles.reveal} style={timing as CSSProperties}>
      <span className={styles.ring} />
      {range(SPARKS_PER_RARITY * (RARITIES.indexOf(rarity) + 2)).map((index) => (
        <span
          key={index}
          className={styles.spark}
          style={{ "--angle": `${index * GOLDEN_ANGLE}deg`, "--reach": 1 + (index % 5) / 6 } as CSSProperties}
        />
      ))}
      <span className={styles.flipper}>
        <CardBack rarity={rarity} className={styles.reverse} />
        <span className={styles.front}>
          <CardComponent card={card} foil={foil} tuning={tuning} />
        </span>
      </span>
      {isNew && <span className={styles.badge}>New</span>}
    </span>
  );
}
