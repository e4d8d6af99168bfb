import type { ReactElement } from "react";
import { at } from "@/lib/engine/core/list";
import type { Player } from "@/lib/engine/core/record";
import type { DualView } from "@/lib/engine/resonance/dual/types";
import { Versus } from "./Versus";

/** Where a match stands, game by game. */
export function MatchResults({
  view,
  players,
}: {
  view: DualView;
  players: readonly Player[];
}): ReactElement {
  return (
    <>
      <Versus view={view} players={players} />
      {view.results.length > 0 && (
        <ol aria-label="Games" className="mt-3 divide-y divide-line border-t border-line">
          {view.results.map(({ outcome: { winner, reason }, scores }, index) => (
            <li key={index} className="flex items-baseline gap-3 py-1.5">
              <span className="eyebrow shrink-0">Game {index + 1}</span>
              <span className="min-w-0 flex-1 wrap-anywhere">
                {winner === null ? "Drawn" : `${at(players, winner).name} won`}
                {reason === "conceded" && " by forfeit"}
              </span>
              <b className="font-display text-lg">
                {scores.map((score) => score.toLocaleString("en-US")).join(" – ")}
              </b>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
