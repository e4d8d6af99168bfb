import clsx from "clsx";
import type { ReactElement } from "react";
import { backdropShapeFor, shipPicture, zonePicture } from "@/components/space/pictures";
import { ofSeat } from "@/lib/engine/combat/ship-state";
import { range } from "@/lib/engine/core/list";
import { paceOfPlan } from "@/lib/stores/combat/pace";
import { escortOf, type Plan, planOf, roundGapMs } from "@/lib/visuals/plan";
import styles from "./flat.module.css";
import {
  bowOf,
  boxStyle,
  escortRect,
  middleOf,
  percent,
  seatOf,
  shipRect,
  type Side,
  sideOf,
  SIDES,
  styled,
} from "./layout";
import type { SceneProps } from "./scene-props";

const MOST_ROUNDS = 6;
const BATTERED_HULL = 0.3;

/** The duel in pictures, for when there is no 3D. */
export function Arena2d(scene: SceneProps): ReactElement {
  const { zone, layout, cue, reducedMotion } = scene;
  const plan = cue && !reducedMotion ? planOf(cue.event) : null;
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

function FlatFleet({
  view,
  nearSeat,
  layout,
  side,
  plan,
}: SceneProps & { side: Side; plan: Plan | null }): ReactElement {
  const seat = seatOf(side, nearSeat);
  const ship = ofSeat(view.ships, seat);
  const facing = side === "near" ? "rear" : "front";
  const hullShare = ship.hull / view.tuning.ships[ship.ship].hull;
  const state = [
    hullShare <= 0 ? styles.wrecked : hullShare < BATTERED_HULL && styles.battered,
    ship.evasion > 0 && styles.evading,
    plan?.target === seat && (plan.kind === "glow" ? styles.glowing : styles.struck),
  ];
  return (
    <>
      <div
        className={clsx(styles.craft, ship.barrier > 0 && styles.barrier)}
        style={boxStyle(shipRect(layout, side))}
      >
        <img
          className={clsx(state)}
          src={shipPicture(ship.ship, side === "near" ? "rear" : "rival")}
          alt=""
        />
      </div>
      {ship.deployments.map(({ id, card, slot }) => (
        <div
          key={id}
          className={clsx(styles.craft, "animate-pop")}
          style={boxStyle(escortRect(layout, side, slot))}
        >
          <img src={shipPicture(escortOf(card), facing)} alt="" />
        </div>
      ))}
    </>
  );
}

function FlatEffect({
  layout,
  nearSeat,
  plan,
  timeScale,
}: SceneProps & { plan: Plan; timeScale: number }): ReactElement | null {
  if (plan.kind === "glow") return null;
  const from = plan.escort
    ? middleOf(escortRect(layout, sideOf(plan.seat, nearSeat), plan.escort.slot))
    : bowOf(layout, plan.seat, nearSeat);
  const to = bowOf(layout, plan.target, nearSeat);
  const [across, down] = [to.x - from.x, (to.y - from.y) / layout.aspect];
  const track = {
    left: percent(from.x),
    top: percent(from.y),
    width: percent(Math.hypot(across, down)),
    rotate: `${Math.atan2(down, across)}rad`,
  };
  return (
    <>
      {plan.kind === "volley" &&
        range(Math.min(plan.rounds, MOST_ROUNDS)).map((round) => {
          const delay = `${round * roundGapMs(plan) * timeScale}ms`;
          const lane = `${((round + 1) % 3) * 14 - 14}px`;
          return (
            <div
              key={round}
              className={styles.track}
              style={styled({ ...track, "--delay": delay, "--lane": lane })}
            />
          );
        })}
      <div className={styles.blast} style={{ left: percent(to.x), top: percent(to.y) }} />
    </>
  );
}
