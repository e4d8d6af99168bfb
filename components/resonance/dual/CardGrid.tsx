import clsx from "clsx";
import { Check, Minus, Plus } from "lucide-react";
import type { ReactElement } from "react";
import { CardFace } from "@/components/resonance/CardFace";
import { useArrowGrid } from "@/components/ui/keys";
import { Tip } from "@/components/ui/Tip";
import { CARDS, SUITS, type CardId } from "@/lib/engine/resonance/cards";
import styles from "./dual.module.css";

interface CardGridProps {
  deck: readonly CardId[];
  /** The deck before sideboarding, to mark what has come in and gone out. */
  before: readonly CardId[] | null;
  onToggle: (card: CardId) => void;
}

/** A player's own 52: those in the deck are lit, and the rest are the sideboard. */
export function CardGrid({ deck, before, onToggle }: CardGridProps): ReactElement {
  const { onKeyDown, button } = useArrowGrid(CARDS.length);
  return (
    <div role="group" aria-label="Your 52 cards" className={styles.grid} onKeyDown={onKeyDown}>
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
                  {...button(index)}
                  className={styles.choice}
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
