import clsx from "clsx";
import type { CSSProperties, ReactElement } from "react";
import { SuitIcon } from "@/components/ui/SuitIcon";
import type { Faction } from "@/lib/engine/resonance/factions";

/** A faction's suit inside a hypercube seen corner on. It is decoration: name the faction beside it. */
export function Emblem({ faction, className }: { faction: Faction; className?: string }): ReactElement {
  return (
    <span aria-hidden className={clsx("relative grid aspect-square shrink-0 place-items-center", className)}>
      <svg
        viewBox="-50 -50 100 100"
        className="absolute inset-0 size-full"
        stroke={`var(--color-${faction})`}
      >
        <path
          d="M0-47 41-23.5V23.5L0 47-41 23.5V-23.5Z"
          fill="var(--color-void)"
          strokeWidth={3}
          strokeLinejoin="round"
        />
        <path
          d="M0-35 30-17.5V17.5L0 35-30 17.5V-17.5ZM0-35V-47M30-17.5 41-23.5M30 17.5 41 23.5M0 35V47M-30 17.5-41 23.5M-30-17.5-41-23.5"
          fill={`var(--color-${faction})`}
          fillOpacity={0.16}
          strokeOpacity={0.5}
          strokeWidth={1.5}
        />
      </svg>
      <SuitIcon suit={faction} size="42%" decorative className="relative" />
    </span>
  );
}

/** Sets `--faction`, the colour of everything that belongs to one seat. */
export function factionStyle(faction: Faction): CSSProperties {
  return { "--faction": `var(--color-${faction})` } as CSSProperties;
}
