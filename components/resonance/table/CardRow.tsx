import type { ReactElement } from "react";
import { CardFace } from "@/components/resonance/CardFace";
import type { CardId } from "@/lib/engine/resonance/cards";

interface CardRowProps {
  title: string;
  cards: readonly CardId[];
  empty?: string;
}

/** A titled list of cards to look through. With none and nothing to say about that, it is left out. */
export function CardRow({ title, cards, empty }: CardRowProps): ReactElement | null {
  if (cards.length === 0 && !empty) return null;
  return (
    <section className="not-first:mt-4">
      <h3 className="eyebrow mb-2">{title}</h3>
      {cards.length === 0 && <p className="text-sm text-muted">{empty}</p>}
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(3.4rem,1fr))] gap-1.5">
        {cards.map((card, index) => (
          <li key={index}>
            <CardFace card={card} />
          </li>
        ))}
      </ul>
    </section>
  );
}
