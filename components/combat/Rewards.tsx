"use client";

import type { ReactElement } from "react";
import { Pay } from "@/components/game/Pay";
import { Tip } from "@/components/ui/Tip";
import { cardOf } from "@/lib/engine/combat/cards";
import { partnerHints } from "@/lib/progression/hints";
import type { Reward, RewardCard } from "@/lib/progression/stakes";
import { useProfile } from "@/lib/stores/profile";
import { CardDetail } from "./card/CardDetail";
import { CardReveal } from "./collection/CardReveal";

const SOURCES: Record<RewardCard["source"], string> = { drop: "Salvaged", level: "Level prize" };
const FIRST_CARD_MS = 500;
const NEXT_CARD_MS = 450;

/** What a win paid. It only shows the reward: the save has already stored it. */
export function Rewards({ reward }: { reward: Reward }): ReactElement {
  const { cards } = reward;
  const profile = useProfile();
  const hinted = cards.map((card) => ({
    ...card,
    hint: card.isNew && profile ? partnerHints(profile, card.id)[0] : undefined,
  }));
  return (
    <Pay reward={reward}>
      {cards.length > 0 && (
        <ul className="flex flex-wrap justify-center gap-4 low:gap-2">
          {hinted.map(({ id, source, isNew, hint }, index) => (
            <li key={index} className="w-28 text-center low:w-20">
              <Tip bare openOnTap content={<CardDetail card={id} note={hint} />}>
                <span tabIndex={0} className="block rounded-lg">
                  <CardReveal card={id} isNew={isNew} delayMs={FIRST_CARD_MS + index * NEXT_CARD_MS} />
                </span>
              </Tip>
              <p className="mt-5 text-xs text-muted">{SOURCES[source]}</p>
            </li>
          ))}
        </ul>
      )}
      {/* The smallest screens have room for a hint only in its card's tip. */}
      <ul className="w-full space-y-0.5 text-sm text-muted empty:hidden max-[22rem]:hidden low:text-xs short:hidden">
        {hinted.map(
          ({ id, hint }) =>
            hint && (
              <li key={id}>
                <b className="font-semibold text-ink">{cardOf(id).name}:</b> {hint}
              </li>
            ),
        )}
      </ul>
    </Pay>
  );
}
