"use client";

import { ArrowRight, ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, useRef, useState, type ReactElement } from "react";
import { IconButton, LinkButton } from "@/components/ui/Button";
import { at } from "@/lib/engine/core/list";
import type { Card, CardId } from "@/lib/engine/resonance/cards";
import { type CouplingBand, couplingsOf } from "@/lib/engine/resonance/coupling";
import { CardFace } from "../CardFace";
import { Tesseract3d } from "../tesseract-3d/Tesseract3d";
import { Coordinates, degrees } from "./Coordinates";

/** The filtered cards in the tesseract, and a closer look at one of them. */
export function TesseractView({ cards }: { cards: readonly Card[] }): ReactElement {
  const [picked, setPicked] = useState<CardId | null>(null);
  const frame = useRef<HTMLDivElement>(null);
  // In a low window the filters would leave half of it below the fold.
  useEffect(() => {
    frame.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, []);
  const place = Math.max(
    0,
    cards.findIndex(({ id }) => id === picked),
  );
  const card = at(cards, place);
  const couplingsIn = (band: CouplingBand): number =>
    couplingsOf(card.id).filter((coupling) => coupling.band === band).length;
  const step = (by: number): void => setPicked(at(cards, (place + by + cards.length) % cards.length).id);
  return (
    <div ref={frame} className="grid gap-4 lg:grid-cols-[1fr_20rem]">
      <Tesseract3d
        picked={card.id}
        available={cards.map(({ id }) => id)}
        onPick={setPicked}
        className="panel h-[min(125vw,96dvh,max(38rem,100dvh-20rem))] scroll-mb-2 bg-void bg-none pb-3"
      />
      <section aria-label="Chosen card" className="panel flex flex-col justify-between gap-4 p-4">
        <div className="flex items-center justify-between gap-2">
          <IconButton icon={ChevronLeft} label="Previous card" onClick={() => step(-1)} />
          <CardFace card={card.id} tilt decorative className="w-40 lg:w-48" />
          <IconButton icon={ChevronRight} label="Next card" onClick={() => step(1)} />
        </div>
        <div aria-live="polite" className="text-center">
          <h2 className="font-display text-xl font-bold">{card.name}</h2>
          <p className="text-sm text-muted">
            Value {card.value} · phase {degrees(card)}
          </p>
          <p className="text-sm text-muted">
            Couplings: {couplingsIn("strong")} strong, {couplingsIn("moderate")} moderate
          </p>
        </div>
        <Coordinates card={card} />
        <LinkButton href={`/cards/${card.id}`} prefetch={false} icon={ArrowRight}>
          Couplings and partners
        </LinkButton>
      </section>
    </div>
  );
}
