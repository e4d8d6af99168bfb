import clsx from "clsx";
import type { ReactElement } from "react";
import { Tip } from "@/components/ui/Tip";
import { listed } from "@/lib/engine/core/words";
import type { RunBuild } from "@/lib/engine/resonance/ascent/trials";
import { cardOf, engravingOf, sortCards, type CardId } from "@/lib/engine/resonance/cards";
import { linksOf } from "@/lib/engine/resonance/scoring";
import type { Engraving } from "@/lib/engine/resonance/trial/terms";
import { describeEngraving } from "@/lib/engine/resonance/trial/text";
import { CardFace } from "../CardFace";

export function engravingOn({ config }: RunBuild, card: CardId): Engraving | undefined {
  return config.content.engravings.find(({ id }) => id === engravingOf(card));
}

/** What a card would find in a deck: "Links with 8♠ and 10♠, and you have 1 already". */
export function placeInDeck(deck: readonly CardId[], card: CardId): string {
  const { id } = cardOf(card);
  const plain = sortCards(deck).map((other) => cardOf(other).id);
  const linked = [...new Set(plain)].filter((other) => linksOf([id, other]).length > 0);
  const copies = plain.filter((other) => other === id).length;
  const links = `Links with ${listed(linked.map((other) => cardOf(other).label)) || "no card of yours"}`;
  return copies > 0 ? `${links}; you have ${copies}` : links;
}

/** Cards to look at. One that is engraved says what that does. `className` sets the columns. */
export function CardList({
  run,
  cards,
  label,
  className,
}: {
  run: RunBuild;
  cards: readonly CardId[];
  label: string;
  className?: string;
}): ReactElement {
  return (
    <ul aria-label={label} className={clsx("grid gap-1.5 low:gap-1", className)}>
      {cards.map((card, index) => {
        const engraving = engravingOn(run, card);
        const face = <CardFace card={card} />;
        return (
          <li key={index}>
            {engraving ? (
              <Tip openOnTap content={`${engraving.name}. ${describeEngraving(engraving)}`}>
                <button type="button" className="block w-full cursor-help! rounded-md">
                  {face}
                </button>
              </Tip>
            ) : (
              face
            )}
          </li>
        );
      })}
    </ul>
  );
}

export const READABLE_CARDS = "grid-cols-[repeat(auto-fill,minmax(4.6rem,1fr))] max-sm:grid-cols-5";
