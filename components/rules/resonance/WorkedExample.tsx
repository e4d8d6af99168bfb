import type { ReactElement } from "react";
import { CardFan } from "@/components/resonance/gallery/CardFan";
import { type Example, labHref } from "@/components/resonance/lab/formation";
import { PhaseDial } from "@/components/resonance/PhaseDial";
import { ScoreBreakdown } from "@/components/resonance/ScoreBreakdown";
import { SUIT_INFO } from "@/lib/engine/resonance/cards";
import { TextLink } from "../parts";

export function WorkedExample({ name, lesson, cards, faction }: Example): ReactElement {
  return (
    <figure aria-label={name} className="panel grid items-center gap-x-6 gap-y-2 p-4 md:grid-cols-2">
      <figcaption className="text-sm md:col-span-2">
        <span className="block font-display text-lg font-semibold text-ink">{name}</span>
        {lesson} Played by the {SUIT_INFO[faction].name} faction.{" "}
        <TextLink href={labHref(cards, faction)}>Change it in the lab</TextLink>
      </figcaption>
      <div className="flex items-center justify-around">
        <CardFan cards={cards} className="[--card:3.5rem] sm:[--card:5.25rem]" />
        <PhaseDial cards={cards} className="w-36 shrink-0 sm:w-44" />
      </div>
      <ScoreBreakdown cards={cards} faction={faction} className="leading-snug text-ink" />
    </figure>
  );
}
