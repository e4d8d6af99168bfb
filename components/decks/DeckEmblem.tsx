import type { ReactElement } from "react";
import { shipPicture } from "@/components/space/pictures";
import { SuitIcon } from "@/components/ui/SuitIcon";
import type { Deck } from "@/lib/decks/deck";

/** A deck's suit or ship, to stand beside its name. */
export function DeckEmblem({ deck }: { deck: Deck }): ReactElement {
  return (
    <span className="grid size-10 shrink-0 place-items-center overflow-hidden rounded-[0.6rem] border border-line bg-raised">
      {deck.game === "combat" ? (
        <img src={shipPicture(deck.ship)} alt="" className="size-full scale-125 object-contain" />
      ) : (
        <SuitIcon suit={deck.faction} size={20} decorative />
      )}
    </span>
  );
}
