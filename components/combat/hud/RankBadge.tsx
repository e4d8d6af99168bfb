import { ChevronsUp } from "lucide-react";
import type { ReactElement } from "react";
import type { RankName } from "@/lib/progression/ranks";

export const RANK_COLOURS: Record<RankName, string> = {
  Bronze: "#e8a673",
  Silver: "#cfd8e8",
  Gold: "#ffd35c",
  Platinum: "#8ff0dc",
  Diamond: "#9fd4ff",
  Legendary: "#e3a6ff",
};

export function RankBadge({ rank }: { rank: RankName }): ReactElement {
  return (
    <span
      className="inline-flex shrink-0 items-center gap-0.5 rounded-sm bg-current/12 py-0.5 pr-1.5 pl-0.5 font-display text-[0.68rem] leading-none font-bold tracking-wider uppercase ring-1 ring-current/40"
      style={{ color: RANK_COLOURS[rank] }}
    >
      <ChevronsUp aria-hidden className="size-3" />
      {rank}
      <span className="sr-only"> rank</span>
    </span>
  );
}
