import type { ReactElement } from "react";
import type { CardLook } from "@/components/decks/parts";
import { cardPicture } from "@/components/space/pictures";
import { sortByCost } from "@/lib/decks/combat/stats";
import { describeSynergy, synergyLabel, worksWith, type Synergy } from "@/lib/decks/combat/synergy";
import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import type { CombatDeck } from "@/lib/engine/combat/deck";
import { CardDetail } from "../card/CardDetail";
import { CATEGORY_EMBLEMS, rarityColour } from "../card/emblems";
import { CardComponent } from "../CardComponent";

export function combatLook(deck: CombatDeck, owned: (id: CardId) => number): CardLook<CardId> {
  const strongest = (id: CardId, inWords: (synergy: Synergy) => string): string | undefined =>
    worksWith(id, deck).map(inWords)[0];
  return {
    card: (id) => <CardComponent card={id} />,
    badge: (id) => (owned(id) === 0 ? "Not owned" : null),
    synergy: (id) => strongest(id, synergyLabel),
    enlarged: (id) => (
      <CardDetail
        card={id}
        note={owned(id) === 0 && "You don't own this card. Craft it in your collection."}
        advice={strongest(id, describeSynergy)}
      />
    ),
    inDeck: (id, copies) => <DeckRow id={id} copies={copies} missing={Math.max(0, copies - owned(id))} />,
    sort: sortByCost,
    poolGrid:
      "grid-cols-3 gap-x-2.5 gap-y-2 @md:grid-cols-[repeat(auto-fill,minmax(7.8rem,1fr))] @6xl:grid-cols-7",
    deckGrid: "gap-1 short:grid-cols-2",
  };
}

function DeckRow({ id, copies, missing }: { id: CardId; copies: number; missing: number }): ReactElement {
  const { name, cost, rarity, category } = cardOf(id);
  const { icon: CategoryIcon, colour } = CATEGORY_EMBLEMS[category];
  return (
    <span
      className="relative flex h-7 items-center gap-2 overflow-hidden rounded-md border-l-3 bg-raised pl-1.5 text-sm transition group-hover:brightness-135 pointer-coarse:h-10"
      style={{ borderColor: rarityColour(rarity) }}
    >
      <img
        src={cardPicture(id)}
        alt=""
        draggable={false}
        className="absolute right-8 h-full w-32 mask-l-from-30% object-cover opacity-70"
      />
      <span className="grid size-5 shrink-0 place-items-center rounded-full bg-energy font-display text-xs font-bold text-void">
        {cost}
      </span>
      <CategoryIcon aria-hidden className="size-3.5 shrink-0" style={{ color: colour }} />
      <span className="relative flex-1 truncate font-display font-semibold text-shadow-md">{name}</span>
      {missing > 0 && (
        <span className="relative rounded bg-void/85 px-1 text-xs text-warn">{missing} not owned</span>
      )}
      <span className="relative grid h-full w-8 shrink-0 place-items-center bg-deep font-display font-semibold">
        ×{copies}
      </span>
    </span>
  );
}
