"use client";

// Drawn on the client, or each of the 52 pages would carry these long lists twice: as HTML, and as React's data.
import Link from "next/link";
import type { ReactElement } from "react";
import { capitalised, counted } from "@/lib/engine/core/words";
import { type Card, type CardId, SUIT_INFO } from "@/lib/engine/resonance/cards";
import { COUPLING_BANDS, couplingsOf, STRONG_COUPLING, WEAK_COUPLING } from "@/lib/engine/resonance/coupling";
import { twoPlaces } from "@/lib/engine/resonance/explain";
import { FACTIONS } from "@/lib/engine/resonance/factions";
import { labHref } from "../lab/formation";
import { CardFan } from "./CardFan";
import { CardChip, CardLink } from "./CardLink";

const COUPLINGS_SHOWN = 12;
const BAND_RANGES = {
  strong: `above ${STRONG_COUPLING}`,
  moderate: `${WEAK_COUPLING} to ${STRONG_COUPLING}`,
  weak: `below ${WEAK_COUPLING}`,
};
const HEADING = "font-display text-lg font-semibold";

interface PartnersProps {
  card: Card;
  partners: { card: CardId; total: number }[];
  formations: { cards: CardId[]; total: number }[];
}

export function Partners({ card, partners, formations }: PartnersProps): ReactElement {
  return (
    <section className="panel p-4 lg:col-span-2">
      <h2 className={HEADING}>Best partners</h2>
      <p className="mb-3 text-sm text-muted">
        What each scores as a pair with this card, played by the {FACTIONS[card.suit].name} (
        {SUIT_INFO[card.suit].name}).
      </p>
      <ol aria-label="Best partners" className="grid grid-cols-3 gap-3 sm:grid-cols-6">
        {partners.map((partner) => (
          <li key={partner.card}>
            <CardLink card={partner.card}>{counted(partner.total, "point")}</CardLink>
          </li>
        ))}
      </ol>
      <div className="mt-4 grid gap-3 sm:grid-cols-2">
        {formations.map(({ cards, total }) => (
          <Link
            key={cards.length}
            href={labHref(cards, card.suit)}
            prefetch={false}
            className="flex items-center justify-between gap-2 rounded-xl border border-line bg-deep p-3 transition hover:border-faint"
          >
            <span>
              <span className="eyebrow block">Best {cards.length} cards</span>
              <span className="font-display text-2xl font-bold text-accent">{total}</span>{" "}
              <span className="text-sm text-muted">points</span>
            </span>
            <CardFan cards={cards} className="[--card:3.6rem]" />
          </Link>
        ))}
      </div>
    </section>
  );
}

export function Couplings({ card }: { card: Card }): ReactElement {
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
