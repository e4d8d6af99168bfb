import clsx from "clsx";
import { ChevronsUp, Coins, Star } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { CountUp } from "@/components/ui/CountUp";
import { counted } from "@/lib/engine/core/words";
import { LEVEL_PACKS, levelOf } from "@/lib/progression/levels";
import type { Reward } from "@/lib/progression/stakes";
import { LevelMeter } from "./LevelMeter";
import { Moment } from "./moment/Moment";
import { levelScene } from "./moment/scenes";

interface PayProps {
  reward: Reward;
  /** The reward's cards. Without them, it only says that there are some. */
  children?: ReactNode;
}

/** The XP and credits that a game paid, and the level that they bring. */
export function Pay({ reward: { xp, credits, bounty, xpBefore, cards }, children }: PayProps): ReactElement {
  const { level } = levelOf(xpBefore + xp);
  const levelBefore = levelOf(xpBefore).level;
  const pack = LEVEL_PACKS.find((prize) => levelBefore < prize.level && prize.level <= level)?.pack;
  const sum = "flex items-center gap-1.5 font-display text-xl low:text-base font-bold whitespace-nowrap";
  const prize = pack ? `A card, and a ${pack.name}` : "A card for your collection";
  return (
    <Moment scene={level > levelBefore ? levelScene(level, prize) : null}>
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
            {credits > 0 && (
              <p className={clsx(sum, "text-warn")}>
                <Coins aria-hidden className="size-5" />
                <span>
                  +<CountUp from={0} value={credits} /> credits
                </span>
              </p>
            )}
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
          {!children && cards.length > 0 && (
            <p className="text-sm text-good low:text-xs">
              Your combat collection gains {counted(cards.length, "card")}.
            </p>
          )}
          <LevelMeter xp={xpBefore + xp} gained={xp} />
        </div>
        {children}
      </section>
    </Moment>
  );
}
