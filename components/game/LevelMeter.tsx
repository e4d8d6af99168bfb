import type { ReactElement } from "react";
import { Meter } from "@/components/ui/Meter";
import { capitalised } from "@/lib/engine/core/words";
import { LEVEL_PACKS, levelOf } from "@/lib/progression/levels";

/** The last `gained` of the XP is drawn striped. */
export function LevelMeter({ xp, gained = 0 }: { xp: number; gained?: number }): ReactElement {
  const { level, into, span, nextCard } = levelOf(xp);
  const nextPack = LEVEL_PACKS.find((prize) => prize.level === level + 1)?.pack;
  return (
    <div className="space-y-1.5">
      <p className="flex flex-wrap items-baseline justify-between gap-x-3">
        <span className="font-display font-semibold">Pilot level {level}</span>
        <span className="text-sm text-muted">{span ? `${into} / ${span} XP` : `${xp} XP`}</span>
      </p>
      <Meter
        label="XP towards the next level"
        value={span ? into : 1}
        projected={span ? into - gained : 1}
        max={span ?? 1}
      />
      <p className="text-xs text-muted">
        {nextCard ? `Level ${level + 1} prize: one ${capitalised(nextCard)} card` : "The highest level"}
        {nextPack && ` and a ${nextPack.name}`}
      </p>
    </div>
  );
}
