import clsx from "clsx";
import { Sparkles } from "lucide-react";
import type { ReactElement } from "react";
import type { Card } from "@/lib/engine/combat/cards";
import { maxCopies } from "@/lib/engine/combat/deck";
import { craft, craftCost } from "@/lib/progression/collection";
import { copiesOwned, type Profile } from "@/lib/progression/profile";
import { CardComponent } from "../CardComponent";

interface CardTileProps {
  card: Card;
  profile: Profile;
  onOpen: () => void;
}

export function CardTile({ card, profile, onOpen }: CardTileProps): ReactElement {
  const owned = copiesOwned(profile, card.id);
  const craftable = craft(profile, card.id).ok;
  return (
    <li>
      <button type="button" aria-haspopup="dialog" className="group block w-full rounded-xl" onClick={onOpen}>
        <span className="block transition group-hover:-translate-y-1 group-hover:brightness-115">
          <CardComponent
            card={card.id}
            foil={profile.foils.includes(card.id)}
            look={owned > 0 ? "normal" : "unowned"}
          />
        </span>
        <span className="mt-2 flex min-h-6 items-center justify-between gap-1 font-display text-sm font-semibold whitespace-nowrap">
          <span className={owned > 0 ? "text-ink" : "text-faint"}>
            {owned > 0 ? `Owned ×${owned}` : "Not owned"}
          </span>
          {owned < maxCopies(card.id) && (
            <span
              className={clsx(
                "flex items-center gap-1 rounded-md px-1.5 py-0.5 text-xs",
                craftable ? "bg-epic/18 text-epic" : "text-faint",
              )}
            >
              {craftable ? "Craft" : <Sparkles aria-hidden className="size-3" />} {craftCost(card)}
              <span className="sr-only"> dust</span>
            </span>
          )}
        </span>
      </button>
    </li>
  );
}
