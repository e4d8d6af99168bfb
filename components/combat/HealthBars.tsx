import { ArrowRight, Heart, Shield, type LucideIcon } from "lucide-react";
import type { CSSProperties, ReactElement } from "react";
import { CountUp } from "@/components/ui/CountUp";
import { Meter } from "@/components/ui/Meter";
import { ofSeat } from "@/lib/engine/combat/ship-state";
import type { Seat } from "@/lib/engine/core/contract";
import { capitalised } from "@/lib/engine/core/words";
import { useDuel, usePlan, usePlannedShip, useShip, useSpot } from "./hud/duel-context";
import styles from "./hud/ship.module.css";

const LAYERS: { part: "shield" | "hull"; icon: LucideIcon }[] = [
  { part: "shield", icon: Shield },
  { part: "hull", icon: Heart },
];

const CRITICAL_SHARE = 0.3;

/** A ship's shield and hull, in the order that damage meets them, with what the planned turn would leave, and a hostile's reply to it. */
export function HealthBars({ seat, owner }: { seat: Seat; owner: string }): ReactElement {
  const ship = useShip(seat);
  const afterTurn = usePlannedShip(seat);
  const planned = usePlan(({ preview }) => preview?.reply && ofSeat(preview.reply.ships, seat)) ?? afterTurn;
  const maxima = useDuel(({ view }) => view.tuning.ships[ship.ship]);
  return (
    <div className={styles.bars} data-large={maxima.hull > 99} data-spot={useSpot("bars")}>
      {LAYERS.map(({ part, icon: Icon }) => {
        const value = ship[part];
        const critical = part === "hull" && value < maxima.hull * CRITICAL_SHARE;
        const colour = `var(--color-${critical ? "bad" : part})`;
        return (
          <div
            key={part}
            className={styles.bar}
            data-part={part}
            style={{ "--bar": colour } as CSSProperties}
          >
            <span aria-hidden className={styles.barName}>
              <Icon />
              <span>{capitalised(part)}</span>
            </span>
            <Meter
              label={`${owner} ${part}`}
              value={value}
              max={Math.max(maxima[part], value)}
              projected={planned[part]}
              colour={colour}
              className={styles.meter}
            />
            <span aria-hidden className={styles.figure}>
              <b>
                <CountUp value={value} />
              </b>
              {planned[part] === value ? (
                <small>/{maxima[part]}</small>
              ) : (
                <em className={planned[part] > value ? "text-good" : "text-warn"}>
                  <ArrowRight />
                  {planned[part]}
                </em>
              )}
            </span>
          </div>
        );
      })}
    </div>
  );
}
