import { FlaskConical } from "lucide-react";
import type { ReactElement } from "react";
import { LinkButton } from "@/components/ui/Button";
import { at } from "@/lib/engine/core/list";
import { type Card, type CardId, CARDS, sortCards } from "@/lib/engine/resonance/cards";
import { MAX_FORMATION, scoreCards } from "@/lib/engine/resonance/scoring";
import { CardFace } from "../CardFace";
import { labHref } from "../lab/formation";
import { PhaseDial } from "../PhaseDial";
import { Tesseract3d } from "../tesseract-3d/Tesseract3d";
import { Coordinates, degrees } from "./Coordinates";
import { DownloadFace } from "./DownloadFace";
import { Couplings, Partners } from "./Relations";

const PARTNERS_SHOWN = 6;
const HEADING = "font-display text-lg font-semibold";

export function CardDetail({ card }: { card: Card }): ReactElement {
  return (
    <div className="grid items-start gap-6 md:grid-cols-[minmax(14rem,1fr)_2.3fr]">
      <div className="mx-auto flex w-full max-w-72 flex-col gap-2 md:sticky md:top-4 md:max-w-none">
        <CardFace card={card.id} tilt fromFile eager className="mb-2" />
        <LinkButton tone="primary" icon={FlaskConical} href={labHref([card.id], card.suit)}>
          Try it in the lab
        </LinkButton>
        <DownloadFace card={card.id} />
      </div>
      <div className="grid min-w-0 gap-4 lg:grid-cols-[1.35fr_1fr]">
        <section className="panel flex flex-col p-4 lg:row-span-2">
          <h2 className={HEADING}>In the tesseract</h2>
          <Tesseract3d picked={card.id} className="mt-2 min-h-96 flex-1" />
        </section>
        <section className="panel p-4">
          <h2 className={`${HEADING} mb-2`}>Position</h2>
          <Coordinates card={card} />
        </section>
        <section className="panel flex items-center justify-between gap-3 p-4">
          <div>
            <h2 className={HEADING}>Phase</h2>
            <p className="font-display text-3xl font-bold text-accent">{degrees(card)}</p>
            <p className="text-sm text-muted">{card.phase.toFixed(2)} radians</p>
          </div>
          <PhaseDial cards={[card.id]} className="w-40" />
        </section>
        <Partners
          card={card}
          partners={bestPartners(card).slice(0, PARTNERS_SHOWN)}
          formations={[3, MAX_FORMATION].map((size) => bestFormation(card, size))}
        />
        <Couplings card={card} />
      </div>
    </div>
  );
}

// Both are scored for the faction of the card's own suit, with one copy of each card.

/** The other 51, by what each scores as a pair with this card. */
export function bestPartners(card: Card): { card: CardId; total: number }[] {
  return CARDS.filter((other) => other !== card)
    .map((other) => ({ card: other.id, total: scoreCards([card, other], card.suit, "standard").total }))
    .sort((first, second) => second.total - first.total);
}

/** The highest-scoring formation of a size that holds this card, found by trying them all. */
export function bestFormation(card: Card, size: number): { cards: CardId[]; total: number } {
  const others = CARDS.filter((other) => other !== card);
  const formation = [card];
  let best = { cards: [card.id], total: 0 };
  function extend(from: number): void {
    if (formation.length === size) {
      const { total } = scoreCards(formation, card.suit, "standard");
      if (total > best.total) best = { cards: sortCards(formation.map(({ id }) => id)), total };
      return;
    }
    for (let index = from; index < others.length; index++) {
      formation.push(at(others, index));
      extend(index + 1);
      formation.pop();
    }
  }
  extend(0);
  return best;
}
