"use client";

import { Coins, Sparkles } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { LevelMeter } from "@/components/game/LevelMeter";
import { CountUp } from "@/components/ui/CountUp";
import { Meter } from "@/components/ui/Meter";
import { CARD_SETS, CARDS, SET_NAMES, type CardSet } from "@/lib/engine/combat/cards";
import { counted } from "@/lib/engine/core/words";
import { copiesOwned, type Profile } from "@/lib/progression/profile";
import { useProfile } from "@/lib/stores/profile";

/** `children` are the actions on the whole collection. */
export function PilotSummary({ profile, children }: { profile: Profile; children: ReactNode }): ReactElement {
  return (
    <div className="panel grid items-center gap-x-8 gap-y-3 px-4 py-3 sm:grid-cols-2 lg:grid-cols-[1fr_1fr_auto]">
      <LevelMeter xp={profile.xp} />
      <div className="space-y-1.5">
        <div className="flex gap-5">
          {CARD_SETS.map((set) => (
            <SetMeter key={set} profile={profile} set={set} />
          ))}
        </div>
        <p className="text-xs text-muted">{counted(profile.wins, "duel")} won</p>
      </div>
      <div className="flex flex-wrap gap-2">{children}</div>
    </div>
  );
}

function SetMeter({ profile, set }: { profile: Profile; set: CardSet }): ReactElement {
  const cards = CARDS.filter((card) => card.set === set);
  const found = cards.filter(({ id }) => copiesOwned(profile, id) > 0).length;
  return (
    <div className="flex flex-auto flex-col justify-between gap-1.5">
      <p className="flex flex-wrap items-baseline justify-between gap-x-2">
        <span className="font-display font-semibold">{SET_NAMES[set]}</span>
        <span className="text-sm text-muted">
          {found}/{cards.length}
        </span>
      </p>
      <Meter
        label={`${SET_NAMES[set]} cards owned`}
        value={found}
        max={cards.length}
        colour="var(--color-good)"
      />
    </div>
  );
}

const COUNTER = "panel flex min-h-10 items-center gap-2 px-3.5 font-display text-lg font-semibold";

export function Purse(): ReactElement {
  const profile = useProfile();
  return (
    <div role="group" aria-label="Purse" className="flex min-h-10 gap-2">
      {profile && (
        <>
          <p className={COUNTER}>
            <Coins aria-hidden className="size-5 text-warn" />
            <CountUp value={profile.credits} /> <span className="eyebrow">credits</span>
          </p>
          <p className={COUNTER}>
            <Sparkles aria-hidden className="size-5 text-epic" />
            <CountUp value={profile.dust} /> <span className="eyebrow">dust</span>
          </p>
        </>
      )}
    </div>
  );
}
