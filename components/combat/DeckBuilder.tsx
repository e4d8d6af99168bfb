import { Lock, RefreshCw } from "lucide-react";
import { useState, type ReactElement } from "react";
import { BuilderFrame } from "@/components/decks/BuilderFrame";
import { ownershipObstacle } from "@/components/decks/deck-choices";
import { LeaderPicker } from "@/components/decks/LeaderPicker";
import type { BuilderParts, Offer } from "@/components/decks/parts";
import { shipPicture } from "@/components/space/pictures";
import { IconButton } from "@/components/ui/Button";
import { Loading } from "@/components/ui/Placeholder";
import { autoFill } from "@/lib/decks/combat/auto-fill";
import { sortByCost } from "@/lib/decks/combat/stats";
import { fitOf, supplyWarnings } from "@/lib/decks/combat/synergy";
import type { DeckOf } from "@/lib/decks/deck";
import { CARD_IDS, cardOf, type CardId } from "@/lib/engine/combat/cards";
import { DECK_SIZE, maxCopies, peakEnergy, unpayableCards } from "@/lib/engine/combat/deck";
import { shipOf, SHIPS, type ShipId } from "@/lib/engine/combat/ships";
import { recordOf } from "@/lib/engine/core/list";
import { sameJson } from "@/lib/engine/core/same-json";
import { counted, listed } from "@/lib/engine/core/words";
import { copiesOwned, ownsShip, type Profile } from "@/lib/progression/profile";
import { editDeck } from "@/lib/stores/deck-bench";
import { useProfile } from "@/lib/stores/profile";
import { combatLook } from "./builder/look";
import { Stats } from "./builder/Stats";
import { useCombatFilter } from "./card/filter";

type CombatDeck = DeckOf<"combat">;

export function DeckBuilder({ deck }: { deck: CombatDeck }): ReactElement {
  const profile = useProfile();
  const filter = useCombatFilter("set", "keyword", "category", "rarity", "cost");
  // Offers every card, for a deck to play online.
  const [unowned, setUnowned] = useState(false);
  // Kept from the moment it is asked for, so that cards do not move from under a finger as the deck grows.
  const [fitOrder, setFitOrder] = useState<CardId[] | null>(null);
  if (!profile) return <Loading label="Opening your collection" />;

  const owned = (id: CardId): number => copiesOwned(profile, id);
  const offers = (fitOrder ?? sortByCost(CARD_IDS))
    .filter((id) => filter.passes(cardOf(id)))
    .map((id) => offerOf(id, unowned ? Infinity : owned(id)))
    .filter(({ limit }) => limit > 0);

  const parts: BuilderParts<CardId> = {
    look: combatLook(deck, owned),
    cards: deck.cards,
    onCards: (cards) => editDeck({ ...deck, cards }),
    size: { min: DECK_SIZE, max: DECK_SIZE },
    offers,
    filters: (
      <>
        {filter.controls}
        <div className="flex gap-x-2 whitespace-nowrap">
          <Checkbox
            label="Best fit first"
            checked={fitOrder !== null}
            onChange={(on) => setFitOrder(on ? byFit(deck) : null)}
          />
          <Checkbox label="Show unowned" checked={unowned} onChange={setUnowned} />
          {fitOrder && !sameJson(fitOrder, byFit(deck)) && (
            <IconButton
              icon={RefreshCw}
              label="Sort again for the deck as it is now"
              onClick={() => setFitOrder(byFit(deck))}
            />
          )}
        </div>
      </>
    ),
    onClearFilters: filter.clear,
    leader: (
      <ShipPicker ship={deck.ship} profile={profile} onChange={(ship) => editDeck({ ...deck, ship })} />
    ),
    warnings: [...energyWarnings(deck), ...supplyWarnings(deck)],
    obstacle: ownershipObstacle(deck, profile),
    autoFill: () => autoFill(deck, owned),
    swapLimit: (id) => Math.min(owned(id), maxCopies(id)),
    handSize: shipOf(deck.ship).handSize,
    appraise: (hand) => appraise(deck, hand),
    stats: <Stats deck={deck} />,
  };
  return <BuilderFrame deck={deck} parts={parts} />;
}

function byFit(deck: CombatDeck): CardId[] {
  const fit = recordOf(CARD_IDS, (id) => fitOf(id, deck));
  return sortByCost(CARD_IDS).sort((a, b) => fit[b] - fit[a]);
}

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

function Checkbox({ label, checked, onChange }: CheckboxProps): ReactElement {
  return (
    <label className="flex min-h-10 cursor-pointer items-center gap-2 px-1 text-sm text-muted">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
        className="size-4 accent-accent"
      />
      {label}
    </label>
  );
}

function offerOf(id: CardId, available: number): Offer<CardId> {
  const { name } = cardOf(id);
  const limit = Math.min(available, maxCopies(id));
  const copies = `${counted(limit, "copy", "copies")} of ${name}`;
  const whyNoMore = limit < maxCopies(id) ? `You own only ${copies}.` : `A deck may hold only ${copies}.`;
  return { id, limit, whyNoMore };
}

function energyWarnings(deck: CombatDeck): string[] {
  const names = unpayableCards(deck).map((id) => cardOf(id).name);
  if (names.length === 0) return [];
  return [
    `${listed(names)} can never be paid for: this ship and deck reach ${peakEnergy(deck)} energy at most.`,
  ];
}

function appraise(deck: CombatDeck, hand: readonly CardId[]): string {
  const { name, energyPerTurn } = shipOf(deck.ship);
  const affordable = hand.filter((id) => cardOf(id).cost <= energyPerTurn).length;
  return `With the ${name}'s ${energyPerTurn} energy, you have a choice of ${counted(affordable, "card")}.`;
}

interface ShipPickerProps {
  ship: ShipId;
  profile: Profile;
  onChange: (ship: ShipId) => void;
}

function ShipPicker({ ship, profile, onChange }: ShipPickerProps): ReactElement {
  const options = SHIPS.map(({ id, name, style }) => {
    const owned = ownsShip(profile, id);
    const picture = (
      <>
        <img src={shipPicture(id)} alt="" className="h-10 w-14 object-contain" />
        {!owned && <Lock className="absolute top-1 right-1 size-3 text-warn" />}
      </>
    );
    return { id, name, picture, hint: owned ? style : `${style} You don't own it yet.` };
  });
  return <LeaderPicker label="Ship" value={ship} options={options} onChange={onChange} />;
}
