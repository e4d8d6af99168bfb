import type { ReactElement } from "react";
import { BuilderFrame } from "@/components/decks/BuilderFrame";
import { matchesSearch, useCardFilter, type Trait } from "@/components/decks/Filters";
import { LeaderPicker } from "@/components/decks/LeaderPicker";
import type { BuilderParts, CardLook } from "@/components/decks/parts";
import { SuitIcon } from "@/components/ui/SuitIcon";
import type { DeckOf } from "@/lib/decks/deck";
import { autoFill, copyLimitFor } from "@/lib/decks/resonance/auto-fill";
import { bestFormations } from "@/lib/decks/resonance/stats";
import {
  cardLabels,
  CARDS,
  isCardId,
  RANKS,
  sortCards,
  SUIT_INFO,
  SUITS,
  type Card,
  type CardId,
} from "@/lib/engine/resonance/cards";
import { DECK_LIMITS, type ResonanceDeck } from "@/lib/engine/resonance/deck";
import { FACTION_IDS, FACTIONS } from "@/lib/engine/resonance/factions";
import { TURN_RULES } from "@/lib/engine/resonance/table";
import { editDeck } from "@/lib/stores/deck-bench";
import { Stats } from "./builder/Stats";
import { CardFace } from "./CardFace";

const RESONANCE_LOOK: CardLook<CardId> = {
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

const FACTION_OPTIONS = FACTION_IDS.map((id) => ({
  id,
  name: SUIT_INFO[id].name,
  picture: <SuitIcon suit={id} size={20} decorative />,
  hint: `${FACTIONS[id].name}. ${FACTIONS[id].playstyle}`,
}));

const TRAITS: Trait<Card>[] = [
  {
    noun: "suit",
    options: SUITS.map((suit) => SUIT_INFO[suit].name),
    of: ({ suit }) => SUIT_INFO[suit].name,
  },
  { noun: "rank", options: RANKS, of: ({ rank }) => rank },
];

function isFound(card: Card, search: string): boolean {
  const id = search.trim().toUpperCase();
  // "AD" is a card, and should not find every Spade.
  return isCardId(id) ? id === card.id : matchesSearch(`${card.name} ${card.label}`, search);
}

export function DeckBuilder({ deck }: { deck: DeckOf<"resonance"> }): ReactElement {
  const filter = useCardFilter(TRAITS, isFound);
  const limit = DECK_LIMITS.maxCopies.constructed;
  const parts: BuilderParts<CardId> = {
    look: RESONANCE_LOOK,
    cards: deck.cards,
    onCards: (cards) => editDeck({ ...deck, cards }),
    size: { min: DECK_LIMITS.minCards, max: DECK_LIMITS.maxCards },
    offers: CARDS.filter(filter.passes).map(({ id, name }) => ({
      id,
      limit,
      whyNoMore: `A deck may hold only ${limit} copies of the ${name}.`,
    })),
    filters: filter.controls,
    onClearFilters: filter.clear,
    leader: (
      <LeaderPicker
        label="Faction"
        value={deck.faction}
        options={FACTION_OPTIONS}
        onChange={(faction) => editDeck({ ...deck, faction })}
      />
    ),
    warnings: [],
    obstacle: null,
    autoFill: () => autoFill(deck),
    swapLimit: () => copyLimitFor(deck.cards),
    handSize: TURN_RULES.startingHand + TURN_RULES.draw,
    appraise: (hand) => appraise({ ...deck, cards: [...hand] }),
    stats: <Stats deck={deck} />,
  };
  return <BuilderFrame deck={deck} parts={parts} />;
}

function appraise(hand: ResonanceDeck): string {
  const [best] = bestFormations(hand, 1);
  return best ? `Its best formation is ${cardLabels(best.cards)}, for ${best.total} points.` : "";
}
