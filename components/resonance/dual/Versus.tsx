import clsx from "clsx";
import { CircleHelp, Star } from "lucide-react";
import type { ReactElement } from "react";
import { at, range } from "@/lib/engine/core/list";
import type { Player } from "@/lib/engine/core/record";
import { counted, figure } from "@/lib/engine/core/words";
import { MATCH_RULES } from "@/lib/engine/resonance/dual/config";
import { DUAL_SEATS, winsOf } from "@/lib/engine/resonance/dual/match";
import type { DualView } from "@/lib/engine/resonance/dual/types";
import { FACTIONS } from "@/lib/engine/resonance/factions";
import { Emblem } from "../Emblem";

interface VersusProps {
  view: DualView;
  players: readonly Player[];
  /** Emblems above the names, to fill a screen. */
  large?: boolean;
}

/** The two sides of a match: their factions, deck sizes and games won, as far as those are known. */
export function Versus({ view, players, large = false }: VersusProps): ReactElement {
  const wins = winsOf(view);
  const emblem = large ? "w-28 animate-pop short:w-16" : "w-9 max-sm:w-7";
  return (
    <ul aria-label="The match" className={clsx("grid grid-cols-2", large ? "gap-6" : "gap-3")}>
      {DUAL_SEATS.map((seat) => {
        const faction = view.factions[seat];
        const size = view.deckSizes?.[seat];
        return (
          <li key={seat} className={clsx("flex min-w-0 items-center gap-2", large && "flex-col text-center")}>
            {faction ? (
              <Emblem faction={faction} className={emblem} />
            ) : (
              <CircleHelp aria-hidden className={clsx("h-auto shrink-0 p-1 text-faint", emblem)} />
            )}
            <div className="max-w-full min-w-0 leading-tight">
              <p
                className={clsx(
                  "flex items-center gap-x-1.5 font-display font-semibold",
                  large ? "flex-col gap-y-1.5 text-2xl short:text-lg" : "flex-wrap",
                )}
              >
                <span className="max-w-full truncate">{at(players, seat).name}</span>
                <span
                  role="img"
                  aria-label={`${counted(at(wins, seat), "game")} won`}
                  className="flex shrink-0 gap-0.5"
                >
                  {range(MATCH_RULES.winsNeeded).map((game) => (
                    <Star
                      key={game}
                      className={clsx(
                        "size-[0.85em]",
                        game < at(wins, seat) ? "fill-warn text-warn" : "text-faint",
                      )}
                    />
                  ))}
                </span>
              </p>
              <p className={clsx("text-muted", large ? "mt-2" : "truncate text-xs")}>
                <span className={clsx(size !== undefined && !large && "max-lg:sr-only")}>
                  {faction ? FACTIONS[faction].name : "Not shown yet"}
                </span>
                {size !== undefined && (
                  <span className={large ? "block" : "lg:before:content-['_·_']"}>
                    {counted(size, "card")}
                  </span>
                )}
              </p>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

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
              <b className="font-display text-lg">{scores.map((score) => figure(score)).join(" – ")}</b>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
