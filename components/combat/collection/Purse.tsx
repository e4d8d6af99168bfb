"use client";

import { Coins, Sparkles } from "lucide-react";
import type { ReactElement } from "react";
import { CountUp } from "@/components/ui/CountUp";
import { useProfile } from "@/lib/stores/profile";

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
