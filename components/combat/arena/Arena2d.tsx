import clsx from "clsx";
import type { CSSProperties, ReactElement } from "react";
import type { Rect } from "@/components/space/framing";
import { backdropShapeFor, hostilePicture, shipPicture, zonePicture } from "@/components/space/pictures";
import { ofSeat } from "@/lib/engine/combat/ship-state";
import type { Deployment } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";
import { paceOfPlan } from "@/lib/stores/combat/pace";
import {
  chargeOf,
  escortActingIn,
  escortOf,
  hardwareOf,
  ownerOf,
  type Plan,
  planIn,
  visualOf,
} from "@/lib/visuals/plan";
import styles from "./flat.module.css";
import { FlatEffect } from "./FlatEffect";
import {
  bowOf,
  boxStyle,
  escortRect,
  mountRect,
  percent,
  seatOf,
  shipRect,
  type Side,
  SIDES,
  styled,
} from "./layout";
import type { SceneProps } from "./scene-props";

const BATTERED_HULL = 0.3;

/** The duel in pictures, for when there is no 3D. */
export function Arena2d(scene: SceneProps): ReactElement {
  const { view, zone, layout, cue } = scene;
  const plan = cue && planIn(view, cue.event);
  const timing = styled({
    "--lead": `${cue?.leadMs ?? 0}ms`,
    "--hold": `${cue?.holdMs ?? 0}ms`,
    "--tint": plan?.color ?? "transparent",
  });
  return (
    <div data-stage="off" className={styles.stage} style={timing}>
      <img className={styles.sky} src={zonePicture(zone, backdropShapeFor(layout.aspect))} alt="" />
      {SIDES.map((side) => (
        <FlatFleet key={side} {...scene} side={side} plan={plan} />
      ))}
      {cue && plan && (
        <FlatEffect key={cue.key} {...scene} plan={plan} timeScale={cue.leadMs / paceOfPlan(plan).leadMs} />
      )}
    </div>
  );
}

/** Those in the view, and one that has left it but is still to fire its parting shot. */
function escortsOf({ view, cue }: SceneProps, seat: Seat): readonly Deployment[] {
  const { deployments } = ofSeat(view.ships, seat);
  const acting = cue && escortActingIn(cue.event);
  const lingers = acting?.seat === seat && !deployments.some(({ id }) => id === acting.escort.id);
  return lingers ? [...deployments, acting.escort] : deployments;
}

function FlatFleet(props: SceneProps & { side: Side; plan: Plan | null }): ReactElement {
  const { view, nearSeat, layout, side, plan, reducedMotion, farHostile } = props;
  const seat = seatOf(side, nearSeat);
  const ship = ofSeat(view.ships, seat);
  const boss = side === "far" ? props.boss : undefined;
  const facing = side === "near" ? "rear" : "front";
  const farPicture = farHostile ? hostilePicture(farHostile, boss?.phase) : shipPicture(ship.ship, "rival");
  const hullShare = ship.hull / view.tuning.ships[ship.ship].hull;
  const isTarget = plan?.target === seat && plan.kind !== "signal";
  const state = [
    hullShare <= 0 ? styles.wrecked : hullShare < BATTERED_HULL && styles.battered,
    ship.evasion > 0 && styles.evading,
    isTarget && (plan.kind === "glow" ? styles.glowing : !reducedMotion && styles.struck),
  ];
  const own = plan && ownerOf(plan) === seat ? plan : null;
  const rams = own?.kind === "volley" && own.rams && !reducedMotion;

  /** A craft's box, and where that box ends up if it rams: `reach` of the way to the other ship. */
  const placed = (rect: Rect, reach = 1): CSSProperties => {
    const { x, y } = bowOf(layout, own?.target ?? seat, nearSeat);
    return styled({
      ...boxStyle(rect),
      "--ram-left": percent(rect.left + (x - rect.width / 2 - rect.left) * reach),
      "--ram-top": percent(rect.top + (y - rect.height / 2 - rect.top) * reach),
    });
  };

  return (
    <>
      <div
        className={clsx(
          styles.craft,
          boss && styles.boss,
          boss?.awaited && styles.awaited,
          ship.barrier > 0 && styles.barrier,
          ship.stable > 0 && styles.stable,
          rams && !own.escort && styles.ramming,
        )}
        style={placed(shipRect(layout, side), 0.7)}
      >
        <img
          className={clsx(state)}
          src={side === "near" ? shipPicture(ship.ship, "rear") : farPicture}
          alt=""
        />
      </div>
      {ship.systems.map(({ id, card, slot }) => (
        <div
          key={id}
          className={clsx(
            styles.craft,
            styles.mounted,
            "animate-pop",
            own?.system?.id === id && styles.acting,
          )}
          style={styled({ ...boxStyle(mountRect(layout, side, slot)), "--glow": visualOf(card).color })}
        >
          <img
            className={clsx(hullShare <= 0 && styles.wrecked)}
            src={shipPicture(hardwareOf(card))}
            alt=""
          />
        </div>
      ))}
      {escortsOf(props, seat).map((escort) => {
        const { id, card, slot } = escort;
        const charge = chargeOf(escort);
        const acts = own?.escort?.id === id;
        return (
          <div
            key={id}
            className={clsx(
              styles.craft,
              acts && (rams ? styles.diving : styles.acting),
              charge > 0 && styles.charging,
            )}
            style={styled({
              ...placed(escortRect(layout, side, slot)),
              "--charge": charge,
              "--glow": visualOf(card).color,
            })}
          >
            <img className="animate-pop" src={shipPicture(escortOf(card), facing)} alt="" />
          </div>
        );
      })}
    </>
  );
}
