import type { CardLook } from "@/components/decks/parts";
import { sortCards, type CardId } from "@/lib/engine/resonance/cards";
import { CardFace } from "../CardFace";

export const RESONANCE_LOOK: CardLook<CardId> = {
  card: (id) => <CardFace card={id} />,
  enlarged: (id) => <CardFace card={id} className="w-44 shadow-2xl short:w-32" />,
  inDeck: (id, copies) => (
    <span className="block transition group-hover:-translate-y-0.5 group-hover:brightness-125">
      <CardFace card={id} decorative />
      {copies > 1 && (
        <span className="absolute -right-1 -bottom-1 rounded-full bg-ink px-1 font-display text-xs font-bold text-void">
          ×{copies}
        </span>
      )}
    </span>
  ),
  sort: sortCards,
  // With room for 13 columns, each suit has a row of its own.
  poolGrid: "grid-cols-6 gap-x-1.5 gap-y-1 @md:grid-cols-7 @2xl:grid-cols-13",
  deckGrid: "grid-cols-6 gap-1.5 xl:grid-cols-7 2xl:grid-cols-5 short:grid-cols-13",
};
