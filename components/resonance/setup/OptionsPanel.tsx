import type { ReactElement } from "react";
import { Choice, Toggle } from "@/components/ui/Choice";
import { figure } from "@/lib/engine/core/words";
import { TARGETS } from "@/lib/engine/resonance/config";
import { MATCH_RULES } from "@/lib/engine/resonance/dual/config";
import type { TableOptions } from "@/lib/engine/resonance/types";
import type { Setup } from "@/lib/stores/resonance/setup";

interface OptionsPanelProps {
  setup: Pick<Setup, "format" | "options" | "sideboardClock">;
  onChange: (changes: Partial<Setup>) => void;
}

export function OptionsPanel({ setup, onChange }: OptionsPanelProps): ReactElement {
  const { options } = setup;
  const set = (changes: Partial<TableOptions>): void => onChange({ options: { ...options, ...changes } });
  return (
    <section aria-label="Table options" className="panel space-y-3 p-4">
      <Choice<number>
        label="Race to"
        value={options.target}
        options={TARGETS.map((value) => ({ value, label: figure(value) }))}
        onChange={(target) => set({ target })}
      />
      {options.target < Math.max(...TARGETS) && (
        <p className="text-xs text-muted">A short race favours Diamonds. Spades needs time to build up.</p>
      )}
      <Toggle
        label="Equal turns"
        hint="Finish the round once someone reaches the target."
        checked={options.equalTurns}
        onChange={(equalTurns) => set({ equalTurns })}
      />
      <Toggle
        label="Geometric scoring"
        hint="Cluster and chain pay by distance in the tesseract."
        checked={options.scoring === "geometric"}
        onChange={(geometric) => set({ scoring: geometric ? "geometric" : "standard" })}
      />
      {setup.format === "dual" && (
        <Toggle
          label="Sideboard clock"
          hint={`${MATCH_RULES.sideboardSeconds / 60} minutes to swap cards between games.`}
          checked={setup.sideboardClock}
          onChange={(sideboardClock) => onChange({ sideboardClock })}
        />
      )}
    </section>
  );
}
