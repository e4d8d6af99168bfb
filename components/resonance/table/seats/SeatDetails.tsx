import type { ReactElement } from "react";
import { CardFace } from "@/components/resonance/CardFace";
import { Emblem } from "@/components/resonance/Emblem";
import { Dialog } from "@/components/ui/Dialog";
import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { abilityOptions } from "@/lib/engine/resonance/ability-options";
import { cardOf, type CardId } from "@/lib/engine/resonance/cards";
import { FACTIONS } from "@/lib/engine/resonance/factions";
import { pileOf } from "@/lib/engine/resonance/table";
import { ABILITY_ICONS } from "../controls/ability-icons";
import { useTable } from "../table-model";

/** All that the viewer may know about one seat. */
export function SeatDetails({ seat, onClose }: { seat: Seat; onClose: () => void }): ReactElement {
  const { view, players } = useTable();
  const { faction, handSize, known, lastFormation, locked, shielded } = at(view.seats, seat);
  const { name, bonus, passive } = FACTIONS[faction];
  const { deckSize, discard } = pileOf(view, seat);
  return (
    <Dialog title={at(players, seat).name} onClose={onClose}>
      <div className="flex items-start gap-3 text-sm">
        <Emblem faction={faction} className="w-14" />
        <div className="space-y-1">
          <p className="font-display text-base font-semibold">{name}</p>
          <p className="text-muted">
            {bonus} {passive.name}: {passive.text}
          </p>
          <p>
            {counted(handSize, "card")} in hand, {deckSize} in the deck.
          </p>
          {locked && <p className="text-warn">Time Lock holds the {cardOf(locked).name} for one turn.</p>}
          {shielded && <p className="text-good">Unshakeable: this score cannot fall until its next turn.</p>}
        </div>
      </div>
      <ul className="mt-4 space-y-2 text-sm">
        {abilityOptions(view, seat).map(({ id, name: ability, text, costText, restingFor }) => {
          const Icon = ABILITY_ICONS[id];
          return (
            <li key={id} className="flex gap-2.5">
              <Icon aria-hidden className="mt-0.5 size-4 shrink-0" color={`var(--color-${faction})`} />
              <p className="flex-1 text-muted">
                <b className="font-semibold text-ink">{ability}</b> ({costText}). {text}
              </p>
              <span className={restingFor > 0 ? "text-warn" : "text-good"}>
                {restingFor > 0 ? `Rests ${counted(restingFor, "turn")}` : "Ready"}
              </span>
            </li>
          );
        })}
      </ul>
      {seat !== view.viewer && <CardRow title="Known to be in hand" cards={known} />}
      <CardRow title="Last formation" cards={lastFormation} />
      {view.format !== "shared" && <CardRow title="Discard pile" cards={discard} empty="Nothing yet." />}
    </Dialog>
  );
}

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
