"use client";

import { Eraser } from "lucide-react";
import type { ReactElement } from "react";
import * as z from "zod/mini";
import { Button } from "@/components/ui/Button";
import { Choice } from "@/components/ui/Choice";
import { useQuery } from "@/components/ui/use-query";
import { capitalised, counted } from "@/lib/engine/core/words";
import type { CardId } from "@/lib/engine/resonance/cards";
import { factionSchema, FACTIONS } from "@/lib/engine/resonance/factions";
import { MAX_FORMATION, scoreFormation, SCORINGS } from "@/lib/engine/resonance/scoring";
import { SUIT_OPTIONS } from "../gallery/suit-options";
import { PhaseDial } from "../PhaseDial";
import { ScoreBreakdown } from "../ScoreBreakdown";
import { Tesseract } from "../Tesseract";
import { CardPicker } from "./CardPicker";
import { canAdd, EXAMPLES, gainsFrom, MAX_COPIES, readFormation } from "./formation";
import { FormationSlots } from "./FormationSlots";

const querySchema = z.object({
  cards: z.catch(z.string(), ""),
  faction: z.catch(factionSchema, "spades"),
  scoring: z.catch(z.enum(SCORINGS), "standard"),
});

function advice(size: number): string {
  if (size === 0) return `Pick up to ${MAX_FORMATION} cards, or start from an example.`;
  return size < MAX_FORMATION
    ? "Each figure is what that card would add."
    : "The formation is full: remove a card to try another.";
}

export function FormationLab(): ReactElement {
  const [query, setQuery] = useQuery();
  const { cards: written, faction, scoring } = querySchema.parse(query);
  const { cards, ignored } = readFormation(written);
  const { total } = scoreFormation(cards, faction, scoring);
  const setCards = (next: readonly CardId[]): void => setQuery({ cards: next.join("-") });

  function toggle(card: CardId): void {
    if (cards.includes(card)) setCards(cards.filter((id) => id !== card));
    else if (canAdd(cards, card)) setCards([...cards, card]);
  }

  return (
    <div className="grid items-start gap-4 lg:grid-cols-[1fr_26rem] 2xl:grid-cols-[1fr_32rem]">
      <section aria-label="Build a formation" className="panel flex min-w-0 flex-col gap-3 p-3 sm:p-4">
        {ignored.length > 0 && (
          <p role="alert" className="rounded-lg bg-warn/10 px-3 py-2 text-sm wrap-anywhere text-warn">
            Left out of this link: {ignored.join(", ")}. A formation holds up to {MAX_FORMATION} cards,
            written like AS or 10H, and {MAX_COPIES} copies of each.
          </p>
        )}
        <FormationSlots cards={cards} onChange={setCards} />
        <div className="flex items-center justify-between gap-3 text-sm">
          <p className="text-muted">{advice(cards.length)}</p>
          <p role="status" className="font-display text-lg font-bold whitespace-nowrap text-accent">
            {counted(total, "point")}
          </p>
        </div>
        <CardPicker chosen={cards} gains={gainsFrom(cards, faction, scoring)} onToggle={toggle} />
        <div className="flex flex-wrap items-center gap-2">
          <span className="eyebrow mr-1">Examples</span>
          {EXAMPLES.map((example) => (
            <Button
              key={example.name}
              size="sm"
              onClick={() => setQuery({ cards: example.cards.join("-"), faction: example.faction })}
            >
              {example.name}
            </Button>
          ))}
          <Button
            size="sm"
            tone="ghost"
            icon={Eraser}
            disabled={cards.length === 0}
            onClick={() => setCards([])}
            className="ml-auto"
          >
            Clear
          </Button>
        </div>
      </section>

      <section
        aria-label="Score"
        className="panel flex flex-col gap-3 p-3 sm:p-4 lg:sticky lg:top-2 lg:row-span-2"
      >
        <div className="flex flex-wrap gap-2 *:flex-auto">
          <Choice
            label="Faction"
            value={faction}
            options={SUIT_OPTIONS}
            onChange={(next) => setQuery({ faction: next })}
          />
          <Choice
            label="Scoring"
            value={scoring}
            options={SCORINGS.map((value) => ({ value, label: capitalised(value) }))}
            onChange={(next) => setQuery({ scoring: next })}
          />
        </div>
        <p className="text-sm text-muted">
          <span className="text-ink">{FACTIONS[faction].name}:</span> {FACTIONS[faction].bonus}
        </p>
        <ScoreBreakdown cards={cards} faction={faction} scoring={scoring} />
        <PhaseDial cards={cards} className="mx-auto w-full max-w-72" />
        <p className="text-sm text-muted">
          Each spoke is a card&apos;s phase, and the arrow is their average. The closer the spokes, the longer
          the arrow, and each ring it reaches pays more resonance.
        </p>
      </section>

      <Tesseract
        selected={cards}
        scoring={scoring}
        onPick={toggle}
        className="panel h-[min(120vw,40rem)] bg-void bg-none pb-3"
      />
    </div>
  );
}
