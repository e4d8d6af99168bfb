import clsx from "clsx";
import { Check, Minus, Plus } from "lucide-react";
import { useState, type KeyboardEvent, type ReactElement } from "react";
import { CardFace } from "@/components/resonance/CardFace";
import { Tip } from "@/components/ui/Tip";
import { CARDS, RANKS, SUITS, type CardId } from "@/lib/engine/resonance/cards";
import styles from "./dual.module.css";

const ARROW_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -RANKS.length,
  ArrowDown: RANKS.length,
};

interface CardGridProps {
  deck: readonly CardId[];
  /** The deck before sideboarding, to mark what has come in and gone out. */
  before: readonly CardId[] | null;
  onToggle: (card: CardId) => void;
}

/** A player's own 52: those in the deck are lit, and the rest are the sideboard. */
export function CardGrid({ deck, before, onToggle }: CardGridProps): ReactElement {
  const [tabStop, setTabStop] = useState(0);
  const steer = (event: KeyboardEvent): void => {
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll("button")[tabStop + step]?.focus();
  };

  return (
    <div role="group" aria-label="Your 52 cards" className={styles.grid} onKeyDown={steer}>
      {SUITS.map((suit) => (
        <div key={suit} className={styles.suit}>
          {CARDS.filter((card) => card.suit === suit).map(({ id, index, name }) => {
            const inDeck = deck.includes(id);
            const swapped = before !== null && before.includes(id) !== inDeck;
            const Icon = swapped ? (inDeck ? Plus : Minus) : Check;
            return (
              <Tip
                key={id}
                bare
                side="right"
                content={<CardFace card={id} decorative className="w-44 shadow-2xl" />}
              >
                <button
                  type="button"
                  aria-label={swapped ? `${name}, swapped ${inDeck ? "in" : "out"}` : name}
                  aria-pressed={inDeck}
                  tabIndex={index === tabStop ? 0 : -1}
                  className={styles.choice}
                  onFocus={() => setTabStop(index)}
                  onClick={() => onToggle(id)}
                >
                  <CardFace card={id} decorative />
                  {(inDeck || swapped) && (
                    <Icon
                      aria-hidden
                      className={clsx(styles.badge, swapped ? (inDeck ? "bg-good" : "bg-bad") : "bg-ink")}
                    />
                  )}
                </button>
              </Tip>
            );
          })}
        </div>
      ))}
    </div>
  );
}
