import { Lock, Minus, Plus } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton } from "@/components/ui/Button";
import { Term } from "@/components/ui/Tip";
import { range } from "@/lib/engine/core/list";
import { TOP_TIER } from "@/lib/engine/run/run";

const LONGEST_SEED = 60;

/** The one handicap that a tier from 1 adds. */
type HandicapText = (tier: number) => string;

export function Handicaps({ tier, textOf }: { tier: number; textOf: HandicapText }): ReactElement {
  return (
    <ol className="space-y-0.5">
      {range(tier).map((below) => (
        <li key={below} className="flex gap-2">
          <b className="w-5 shrink-0 text-right font-display text-warn">{below + 1}</b>
          {textOf(below + 1)}
        </li>
      ))}
    </ol>
  );
}

interface TierPickerProps {
  tier: number;
  /** The highest that may be chosen. */
  openTier: number;
  textOf: HandicapText;
  onChange: (tier: number) => void;
}

export function TierPicker({ tier, openTier, textOf, onChange }: TierPickerProps): ReactElement {
  const nextIsShut = tier === openTier && tier < TOP_TIER;
  const step = (to: number): { "aria-disabled": boolean; onClick: () => void } => {
    const allowed = to >= 0 && to <= openTier;
    return { "aria-disabled": !allowed, onClick: () => allowed && onChange(to) };
  };
  return (
    <div role="group" aria-label="Tier" className="flex items-center gap-1.5">
      <IconButton tone="plain" icon={Minus} label="Lower tier" {...step(tier - 1)} />
      <b className="w-[3.6em] shrink-0 text-center font-display text-[1.2em] text-ink">Tier {tier}</b>
      <IconButton tone="plain" icon={nextIsShut ? Lock : Plus} label="Higher tier" {...step(tier + 1)} />
      <p className="ml-1 [&_button]:min-h-6">
        {tier === 0 ? "No handicap." : textOf(tier)}{" "}
        {tier > 1 && <Term meaning={<Handicaps tier={tier - 1} textOf={textOf} />}>And all below.</Term>}{" "}
        {nextIsShut && <span className="text-muted">A win opens tier&nbsp;{tier + 1}.</span>}
      </p>
    </div>
  );
}

export function SeedField({
  seed,
  onChange,
}: {
  seed: string;
  onChange: (seed: string) => void;
}): ReactElement {
  return (
    <label className="flex min-w-0 items-center gap-2" title="The same seed gives the same map and offers">
      <span className="eyebrow">Seed</span>
      <input
        value={seed}
        placeholder="Random"
        maxLength={LONGEST_SEED}
        autoCapitalize="none"
        autoComplete="off"
        spellCheck={false}
        className="field w-28 min-w-0 flex-1"
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
