import { FlaskConical } from "lucide-react";
import Link from "next/link";
import type { ReactElement } from "react";
import { LinkButton } from "@/components/ui/Button";
import { at } from "@/lib/engine/core/list";
import { capitalised, counted } from "@/lib/engine/core/words";
import { type Card, type CardId, CARDS, sortCards, SUIT_INFO } from "@/lib/engine/resonance/cards";
import { COUPLING_BANDS, couplingsOf, STRONG_COUPLING, WEAK_COUPLING } from "@/lib/engine/resonance/coupling";
import { twoPlaces } from "@/lib/engine/resonance/explain";
import { FACTIONS } from "@/lib/engine/resonance/factions";
import { MAX_FORMATION, scoreCards } from "@/lib/engine/resonance/scoring";
import { CardFace } from "../CardFace";
import { labHref } from "../lab/formation";
import { PhaseDial } from "../PhaseDial";
import { Tesseract3d } from "../tesseract-3d/Tesseract3d";
import { CardFan } from "./CardFan";
import { CardChip, CardLink } from "./CardLink";
import { Coordinates, degrees } from "./Coordinates";
import { DownloadFace } from "./DownloadFace";

const PARTNERS_SHOWN = 6;
const COUPLINGS_SHOWN = 12;
const BAND_RANGES = {
  strong: `above ${STRONG_COUPLING}`,
  moderate: `${WEAK_COUPLING} to ${STRONG_COUPLING}`,
  weak: `below ${WEAK_COUPLING}`,
};
const HEADING = "font-display text-lg font-semibold";

export function CardDetail({ card }: { card: Card }): ReactElement {
  return (
    <div className="grid items-start gap-6 md:grid-cols-[minmax(14rem,1fr)_2.3fr]">
      <div className="mx-auto flex w-full max-w-72 flex-col gap-2 md:sticky md:top-4 md:max-w-none">
        <CardFace card={card.id} tilt className="mb-2" />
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
        <Partners card={card} />
        <Couplings card={card} />
      </div>
    </div>
  );
}

function Partners({ card }: { card: Card }): ReactElement {
  return (
    <section className="panel p-4 lg:col-span-2">
      <h2 className={HEADING}>Best partners</h2>
      <p className="mb-3 text-sm text-muted">
        What each scores as a pair with this card, played by the {FACTIONS[card.suit].name} (
        {SUIT_INFO[card.suit].name}).
      </p>
      <ol aria-label="Best partners" className="grid grid-cols-3 gap-3 sm:grid-cols-6">
        {bestPartners(card)
          .slice(0, PARTNERS_SHOWN)
          .map((partner) => (
            <li key={partner.card}>
              <CardLink card={partner.card}>{counted(partner.total, "point")}</CardLink>
            </li>
          ))}
      </ol>
      <div className="mt-4 grid gap-3 sm:grid-cols-2">
        {[3, MAX_FORMATION].map((size) => {
          const { cards, total } = bestFormation(card, size);
          return (
            <Link
              key={size}
              href={labHref(cards, card.suit)}
              prefetch={false}
              className="flex items-center justify-between gap-2 rounded-xl border border-line bg-deep p-3 transition hover:border-faint"
            >
              <span>
                <span className="eyebrow block">Best {size} cards</span>
                <span className="font-display text-2xl font-bold text-accent">{total}</span>{" "}
                <span className="text-sm text-muted">points</span>
              </span>
              <CardFan cards={cards} className="[--card:3.6rem]" />
            </Link>
          );
        })}
      </div>
    </section>
  );
}

function Couplings({ card }: { card: Card }): ReactElement {
  const couplings = couplingsOf(card.id);
  return (
    <section className="panel p-4 lg:col-span-2">
      <h2 className={HEADING}>Strongest couplings</h2>
      <p className="text-sm text-muted">
        Coupling measures how near two cards lie. It earns points only under{" "}
        <Link href="/rules#coupling" prefetch={false} className="text-accent underline">
          geometric scoring
        </Link>
        .
      </p>
      {COUPLING_BANDS.map((band) => {
        const members = couplings.filter((coupling) => coupling.band === band);
        return (
          <div key={band} className="mt-4">
            <h3 className="eyebrow mb-2">
              {capitalised(band)}, {BAND_RANGES[band]} · {counted(members.length, "card")}
            </h3>
            <CouplingList
              label={`${capitalised(band)} couplings`}
              members={members.slice(0, COUPLINGS_SHOWN)}
            />
            {members.length === 0 && <p className="text-sm text-muted">No card falls in this band.</p>}
            {members.length > COUPLINGS_SHOWN && (
              <details className="text-sm">
                <summary className="w-fit py-2.5 text-accent">
                  {members.length - COUPLINGS_SHOWN} more
                </summary>
                <CouplingList label={`More ${band} couplings`} members={members.slice(COUPLINGS_SHOWN)} />
              </details>
            )}
          </div>
        );
      })}
    </section>
  );
}

function CouplingList({
  label,
  members,
}: {
  label: string;
  members: ReturnType<typeof couplingsOf>;
}): ReactElement {
  return (
    <ul aria-label={label} className="flex flex-wrap items-center gap-1.5 text-sm">
      {members.map(({ card, coupling }) => (
        <li key={card}>
          <CardChip card={card}>{twoPlaces(coupling)}</CardChip>
        </li>
      ))}
    </ul>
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
