import clsx from "clsx";
import type { ReactElement } from "react";
import { Portrait } from "@/components/game/rivals/Portrait";
import { Speech } from "@/components/game/rivals/Speech";
import { hostilePicture, shipPicture } from "@/components/space/pictures";
import { ofSeat } from "@/lib/engine/combat/ship-state";
import { shipOf } from "@/lib/engine/combat/ships";
import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { combatCharacter } from "@/lib/rivals/combat/cast";
import { NPC_RANKS } from "@/lib/stores/combat/setup";
import { phaseShown } from "@/lib/visuals/bosses";
import { EnergyDisplay } from "../EnergyDisplay";
import { HealthBars } from "../HealthBars";
import { useDuel, useOwner, useScripted } from "./duel-context";
import { Piles } from "./Piles";
import { RankBadge } from "./RankBadge";
import styles from "./ship.module.css";
import { ShownTurn } from "./ShownTurn";
import { StatusIcons } from "./StatusIcons";

interface ShipPanelProps {
  seat: Seat;
  side: "near" | "far";
  /** Which of Expedition's hostiles it is. */
  hostile?: string;
  className?: string;
}

/** All that is public about one side. */
export function ShipPanel({ seat, side, hostile, className }: ShipPanelProps): ReactElement {
  const { name, skill, character: id, rank: earned } = useDuel(({ players }) => at(players, seat));
  const rank = skill ? NPC_RANKS[skill] : earned;
  const ship = useDuel(({ view }) => ofSeat(view.ships, seat).ship);
  const active = useDuel(({ view }) => view.active === seat && !view.outcome);
  const owner = useOwner(seat);
  const scripted = useScripted(seat);
  const character = combatCharacter(id);
  const mood = useDuel(({ view, log }) => {
    if (view.outcome) return null;
    if (phaseShown(view, seat) === 2) return "rages";
    return view.turn <= 2 && log.length > 1 ? "enters" : null;
  });
  return (
    <section aria-label={`${owner} ship`} data-side={side} className={clsx(styles.ship, className)}>
      <div className={styles.plate} data-active={active} data-scripted={scripted}>
        <header className={styles.header}>
          {character ? (
            <Portrait id={character.id} className={clsx(styles.portrait, styles.face)} />
          ) : (
            <img
              src={hostile ? hostilePicture(hostile) : shipPicture(ship, side === "far" ? "rival" : "front")}
              alt=""
              className={styles.portrait}
            />
          )}
          <h2 className={styles.name}>{name}</h2>
          <p className={styles.subtitle}>
            {rank && !scripted && <RankBadge rank={rank} />}
            {!scripted && <span>{shipOf(ship).name}</span>}
          </p>
          {side === "far" && !scripted && <EnergyDisplay seat={seat} owner={owner} />}
        </header>
        <HealthBars seat={seat} owner={owner} />
        {scripted ? <ShownTurn seat={seat} owner={owner} /> : <Piles seat={seat} owner={owner} />}
      </div>
      <StatusIcons seat={seat} owner={owner} />
      {/* A boss on an expedition speaks in its entrance. */}
      {character && !scripted && side === "far" && <Speech character={character} mood={mood} />}
    </section>
  );
}
