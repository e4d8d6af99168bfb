import { Pencil } from "lucide-react";
import { type ReactElement, useId } from "react";
import { builderAddress } from "@/components/game/links";
import { LinkButton } from "@/components/ui/Button";
import { cardOf } from "@/lib/engine/combat/cards";
import { unpayableCards } from "@/lib/engine/combat/deck";
import { shipOf } from "@/lib/engine/combat/ships";
import { tally } from "@/lib/engine/core/list";
import { listed } from "@/lib/engine/core/words";
import { useVoyage } from "@/lib/stores/flight/voyage-context";
import { rarityColour } from "../combat/card/emblems";
import { useLoadout } from "./use-loadout";

/** Picks the deck that the next duel is fought with, and lists its cards. */
export function DeckSelect(): ReactElement {
  const voyage = useVoyage();
  const { ship, decks, chosen } = useLoadout();
  const id = useId();
  const unpayable = unpayableCards({ ship, cards: chosen.cards }).map((card) => cardOf(card).name);
  const lines = [...tally(chosen.cards)].map(([card, copies]) => ({ ...cardOf(card), copies }));
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-end gap-2">
        <div className="min-w-40 flex-1">
          <label htmlFor={id} className="eyebrow mb-1.5 block">
            Your deck
          </label>
          <select
            id={id}
            className="field w-full font-display font-semibold"
            value={chosen.id ?? ""}
            onChange={({ target }) => voyage.equip({ deck: target.value || null })}
          >
            {decks.map((deck) => (
              <option key={deck.id} value={deck.id ?? ""} disabled={deck.obstacle !== null}>
                {deck.obstacle ? `${deck.name} (${deck.obstacle})` : deck.name}
              </option>
            ))}
          </select>
        </div>
        <LinkButton
          icon={Pencil}
          href={chosen.id ? builderAddress("combat", chosen.id) : "/decks?game=combat"}
        >
          Deck Builder
        </LinkButton>
      </div>
      <p className="text-sm text-muted">
        {chosen.id
          ? "These cards go in whichever ship you fly."
          : "Picked afresh from your collection for every duel, to suit your ship."}
      </p>
      {unpayable.length > 0 && (
        <p className="text-sm text-warn">
          The {shipOf(ship).name} can never pay for {listed(unpayable, "or")} with this deck.
        </p>
      )}
      <ul aria-label="Cards in the deck" className="grid grid-cols-2 gap-x-4 gap-y-1 text-sm">
        {lines
          .sort((a, b) => a.cost - b.cost)
          .map(({ id: card, name, cost, rarity, copies }) => (
            <li
              key={card}
              className="flex gap-2 rounded border-l-2 bg-white/4 px-2 py-0.5"
              style={{ borderColor: rarityColour(rarity) }}
            >
              <span className="font-display font-bold text-energy">
                <span className="sr-only">Cost </span>
                {cost}
              </span>
              <span className="flex-1 truncate">{name}</span>
              <span className="text-muted">×{copies}</span>
            </li>
          ))}
      </ul>
    </div>
  );
}
