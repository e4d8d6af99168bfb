import clsx from "clsx";
import { Zap } from "lucide-react";
import type { ReactElement } from "react";
import { queueCost } from "@/lib/engine/combat/legality";
import { turnEnergy } from "@/lib/engine/combat/ship-state";
import type { Seat } from "@/lib/engine/core/contract";
import { range } from "@/lib/engine/core/list";
import { useDuel, usePlan, useShip, useSpot } from "./hud/duel-context";
import styles from "./hud/ship.module.css";

/** More cells than this would not fit, and the figure says the same. */
const MOST_CELLS = 8;

interface EnergyDisplayProps {
  seat: Seat;
  owner: string;
  /** The viewer's own, beside End Turn. */
  large?: boolean;
}

/** One cell for each energy: lit, promised to the queue, or empty. Out of turn, the cells are next turn's. */
export function EnergyDisplay({ seat, owner, large }: EnergyDisplayProps): ReactElement {
  const ship = useShip(seat);
  const tuning = useDuel(({ view }) => view.tuning);
  const active = useDuel(({ view }) => view.active === seat);
  const promised = usePlan(({ queue }) =>
    active
      ? queueCost(
          ship,
          queue.map(({ card }) => card),
          tuning,
        )
      : 0,
  );
  const spot = useSpot("energy");
  const cells = active
    ? Math.max(ship.energy, tuning.ships[ship.ship].energyPerTurn)
    : turnEnergy(ship, tuning);
  const left = Math.max(0, ship.energy - promised);
  return (
    <div
      role="meter"
      aria-label={`${owner} energy`}
      aria-valuemin={0}
      aria-valuemax={cells}
      aria-valuenow={left}
      data-spot={large && spot}
      data-charged={left > 0}
      className={clsx(styles.energy, large && styles.large)}
    >
      <span className={styles.orb}>
        <Zap />
        {left}
      </span>
      <span className={styles.cells}>
        {range(Math.min(cells, MOST_CELLS)).map((cell) => (
          <i key={cell} data-cell={cell < left ? "lit" : cell < ship.energy ? "promised" : "empty"} />
        ))}
      </span>
    </div>
  );
}
