"use client";

import clsx from "clsx";
import { ChevronsUp, Coins, Star } from "lucide-react";
import type { ReactElement } from "react";
import { CountUp } from "@/components/ui/CountUp";
import { Tip } from "@/components/ui/Tip";
import { cardOf } from "@/lib/engine/combat/cards";
import { partnerHints } from "@/lib/progression/hints";
import { LEVEL_PACKS, levelOf } from "@/lib/progression/levels";
import type { Reward, RewardCard } from "@/lib/progression/stakes";
import { useProfile } from "@/lib/stores/profile";
import { CardDetail } from "./card/CardDetail";
import { CardReveal } from "./collection/CardReveal";
import { LevelMeter } from "./collection/PilotSummary";

const SOURCES: Record<RewardCard["source"], string> = { drop: "Salvaged", level: "Level prize" };
const FIRST_CARD_MS = 500;
const NEXT_CARD_MS = 450;

/** What a win paid. It only shows the reward: the save has already stored it. */
export function Rewards({
  reward: { xp, credits, bounty, xpBefore, cards },
}: {
  reward: Reward;
}): ReactElement {
  const profile = useProfile();
  const hinted = cards.map((card) => ({
    ...card,
    hint: card.isNew && profile ? partnerHints(profile, card.id)[0] : undefined,
  }));
  const { level } = levelOf(xpBefore + xp);
  const levelBefore = levelOf(xpBefore).level;
  const pack = LEVEL_PACKS.find((prize) => levelBefore < prize.level && prize.level <= level)?.pack;
  const sum = "flex items-center gap-1.5 font-display text-xl low:text-base font-bold whitespace-nowrap";
  return (
    <section
      aria-label="Rewards"
      className="flex flex-wrap items-center justify-center gap-x-5 gap-y-4 overflow-clip rounded-xl border border-line bg-void/50 p-4 low:gap-2 low:p-2.5"
    >
      <div className="flex-1 basis-56 space-y-3 low:basis-32 low:space-y-1">
        <div className="flex flex-wrap gap-x-5">
          <p className={clsx(sum, "text-accent")}>
            <Star aria-hidden className="size-5" />
            <span>
              +<CountUp from={0} value={xp} /> XP
            </span>
          </p>
          <p className={clsx(sum, "text-warn")}>
            <Coins aria-hidden className="size-5" />
            <span>
              +<CountUp from={0} value={credits} /> credits
            </span>
          </p>
        </div>
        {bounty !== undefined && (
          <p className="text-sm text-muted">
            {credits - bounty} for the win, and a first-win bounty of {bounty}.
          </p>
        )}
        {level > levelBefore && (
          <p className="flex animate-pop items-center gap-1.5 font-display font-semibold text-good low:text-sm">
            <ChevronsUp aria-hidden className="size-5" />
            You reached level {level}
          </p>
        )}
        {pack && (
          <p className="text-sm text-good low:text-xs">A {pack.name} is waiting in your collection.</p>
        )}
        <LevelMeter xp={xpBefore + xp} gained={xp} />
      </div>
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
    </section>
  );
}
