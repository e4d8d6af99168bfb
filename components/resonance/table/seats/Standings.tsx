import type { ReactElement } from "react";
import { CardFace } from "@/components/resonance/CardFace";
import { Emblem } from "@/components/resonance/Emblem";
import { CountUp } from "@/components/ui/CountUp";
import { Meter } from "@/components/ui/Meter";
import { at, maxBy, range } from "@/lib/engine/core/list";
import type { Player } from "@/lib/engine/core/record";
import { FACTIONS } from "@/lib/engine/resonance/factions";
import { exitOf } from "@/lib/engine/resonance/log";
import type { ResonanceEvent, ResonanceView } from "@/lib/engine/resonance/types";

interface StandingsProps {
  view: ResonanceView;
  players: readonly Player[];
  /** With the game's events, each seat's best formation is shown too. */
  log?: readonly ResonanceEvent[];
}

/** The seats from first place to last. */
export function Standings({ view, players, log = [] }: StandingsProps): ReactElement {
  const most = Math.max(view.options.target, ...view.seats.map(({ score }) => score));
  const standing = (seat: number): number =>
    at(view.seats, seat).score - (at(view.seats, seat).conceded ? most + 1 : 0);
  const order = range(view.seats.length).sort((first, second) => standing(second) - standing(first));
  const anyScored = log.some(({ type }) => type === "formation-scored");
  return (
    <ol aria-label="Standings" className="space-y-3 text-left low:space-y-1.5">
      {order.map((seat) => {
        const { faction, score, conceded } = at(view.seats, seat);
        const { name } = at(players, seat);
        const scored = log.flatMap((event) =>
          event.type === "formation-scored" && event.seat === seat ? event : [],
        );
        const best = scored.length > 0 ? maxBy(scored, ({ change }) => change) : null;
        return (
          <li key={seat} className="flex items-center gap-3">
            <Emblem faction={faction} className="w-11 low:w-8" />
            <div className="min-w-0 flex-1">
              <p className="flex items-baseline gap-2">
                <b className="truncate font-display font-semibold">{name}</b>
                <span className="min-w-0 flex-1 truncate text-xs text-muted">
                  {conceded ? (
                    exitOf(log, seat)
                  ) : (
                    <span className="max-sm:sr-only">{FACTIONS[faction].name}</span>
                  )}
                </span>
                <b className="font-display text-xl">
                  <CountUp value={score} from={log.length > 0 ? 0 : score} />
                </b>
              </p>
              <Meter label={`${name}: score`} value={score} max={most} colour={`var(--color-${faction})`} />
            </div>
            {anyScored && (
              <div className="flex w-24 shrink-0 flex-col items-center text-xs text-muted short:w-32 short:flex-row short:justify-between">
                <div className="flex -space-x-4 low:-space-x-3">
                  {best?.cards.map((card, index) => (
                    <CardFace key={index} card={card} className="w-8 low:w-6" />
                  ))}
                </div>
                {best && `Best: ${best.change}`}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
