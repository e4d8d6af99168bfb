import type { CSSProperties, ReactElement } from "react";
import { Portrait } from "@/components/game/rivals/Portrait";
import { hostilePicture, shipPicture } from "@/components/space/pictures";
import { describeEvent } from "@/lib/engine/combat/log";
import { ofSeat, otherSeat } from "@/lib/engine/combat/ship-state";
import { shipOf } from "@/lib/engine/combat/ships";
import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { combatCharacter } from "@/lib/rivals/combat/cast";
import { NPC_RANKS } from "@/lib/stores/combat/setup";
import styles from "./coin.module.css";
import { useDuel, useShip } from "./duel-context";
import { RankBadge } from "./RankBadge";

/** Introduces the two pilots, and spins a coin that has one ship on each face. */
export function CoinFlip({ farHostile }: { farHostile?: string }): ReactElement | null {
  const cue = useDuel((state) => (state.cue?.event.type === "coin-flip" ? state.cue : null));
  const players = useDuel((state) => state.players);
  const viewer = useDuel(({ view }) => view.viewer);
  const landed = useDuel(({ log }) => log.length > 0);
  if (cue?.event.type !== "coin-flip") return null;

  const near = viewer ?? 0;
  const { seat: first } = cue.event;
  const names = players.map(({ name }) => name);
  return (
    <section
      aria-label="Coin flip"
      className={styles.overlay}
      style={{ "--length": `${cue.leadMs}ms` } as CSSProperties}
    >
      <Pilot seat={near} side="near" />
      <div className={styles.toss}>
        <div className={styles.coin}>
          {[first, otherSeat(first)].map((seat) => (
            <Face key={seat} seat={seat} side={seat === near ? "near" : "far"} farHostile={farHostile} />
          ))}
        </div>
      </div>
      <Pilot seat={otherSeat(near)} side="far" />
      <p className={styles.result}>{landed && describeEvent(cue.event, { viewer, names })}</p>
    </section>
  );
}

interface SideProps {
  seat: Seat;
  side: "near" | "far";
}

function Face({ seat, side, farHostile }: SideProps & { farHostile?: string }): ReactElement {
  const ship = useDuel(({ view }) => ofSeat(view.ships, seat).ship);
  const farPicture = farHostile ? hostilePicture(farHostile) : shipPicture(ship, "rival");
  return (
    <span data-side={side} className={styles.face}>
      <img src={side === "near" ? shipPicture(ship) : farPicture} alt="" />
    </span>
  );
}

function Pilot({ seat, side }: SideProps): ReactElement {
  const { name, skill, character: id } = useDuel(({ players }) => at(players, seat));
  const { ship } = useShip(seat);
  const character = combatCharacter(id);
  return (
    <p data-side={side} className={styles.pilot}>
      {character && <Portrait id={character.id} className={styles.portrait} />}
      <strong>{name}</strong>
      <span className="eyebrow">{shipOf(ship).name}</span>
      {skill && <RankBadge rank={NPC_RANKS[skill]} />}
    </p>
  );
}
