import type { ReactElement, ReactNode } from "react";
import { Meter } from "@/components/ui/Meter";
import { CARD_IDS } from "@/lib/engine/combat/cards";
import { counted } from "@/lib/engine/core/words";
import { copiesOwned, type Profile } from "@/lib/progression/profile";
import { LevelMeter } from "./LevelMeter";

/** `children` are the actions on the whole collection. */
export function PilotSummary({ profile, children }: { profile: Profile; children: ReactNode }): ReactElement {
  const found = CARD_IDS.filter((id) => copiesOwned(profile, id) > 0).length;
  return (
    <div className="panel grid items-center gap-x-8 gap-y-3 px-4 py-3 sm:grid-cols-2 lg:grid-cols-[1fr_1fr_auto]">
      <LevelMeter xp={profile.xp} />
      <div className="space-y-1.5">
        <p className="flex items-baseline justify-between gap-3">
          <span className="font-display font-semibold">Collection</span>
          <span className="text-sm text-muted">
            {found} / {CARD_IDS.length} cards
          </span>
        </p>
        <Meter label="Different cards owned" value={found} max={CARD_IDS.length} colour="var(--color-good)" />
        <p className="text-xs text-muted">{counted(profile.wins, "duel")} won</p>
      </div>
      <div className="flex flex-wrap gap-2">{children}</div>
    </div>
  );
}
