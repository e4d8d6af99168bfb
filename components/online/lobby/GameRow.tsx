import type { ReactElement, ReactNode } from "react";
import type { GameSummary } from "@/lib/protocol/online/table";
import { kindOf } from "../names";

interface GameRowProps {
  game: GameSummary;
  /** This pilot is left out of the title. */
  ownId?: string;
  badge: ReactNode;
  facts?: readonly (string | false)[];
  children: ReactNode;
}

export function GameRow({ game, ownId, badge, facts = [], children }: GameRowProps): ReactElement {
  const names = game.pilots.flatMap((pilot) => (pilot && pilot.id !== ownId ? pilot.name : []));
  const title = ownId ? `Against ${names.join(", ")}` : names.join(" vs ");
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1.5 py-2 first:pt-0 last:pb-0">
      {badge}
      <div className="min-w-0 flex-1 basis-32">
        <p className="font-display leading-snug font-semibold wrap-anywhere">
          {names.length > 0 ? title : "Your invite"}
        </p>
        <p className="text-xs text-muted">{[kindOf(game), ...facts].filter(Boolean).join(" · ")}</p>
      </div>
      <div className="flex items-center gap-1">{children}</div>
    </li>
  );
}
