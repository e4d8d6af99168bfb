import clsx from "clsx";
import type { CSSProperties, ReactElement } from "react";
import { EFFECT_ASPECT, EFFECT_MARGIN, effectPicture } from "@/components/space/pictures";
import { otherSeat } from "@/lib/engine/combat/ship-state";
import { range } from "@/lib/engine/core/list";
import type { WeaponId } from "@/lib/visuals/ids";
import { type Glow, ownerOf, type Plan, roundGapMs, type Volley } from "@/lib/visuals/plan";
import styles from "./flat.module.css";
import { bowOf, middleOf, percent, shipRect, sideOf, sourceRect, styled } from "./layout";
import type { SceneProps } from "./scene-props";

const MOST_ROUNDS = 6;
/** Weapons whose picture is of their blast, and so waits for the impact. */
const BLASTS: readonly WeaponId[] = ["flak", "mine", "bombard", "flashover"];

type Point = ReturnType<typeof middleOf>;

/** A line on the screen. Its length is in shares of the screen's width. */
interface Track {
  from: Point;
  length: number;
  angle: number;
}

function trackOf(from: Point, to: Point, aspect: number): Track {
  const [across, down] = [to.x - from.x, (to.y - from.y) / aspect];
  return { from, length: Math.hypot(across, down), angle: Math.atan2(down, across) };
}

function placeOf({ x, y }: Point): CSSProperties {
  return { left: percent(x), top: percent(y) };
}

/** What a plan draws over the 2D arena. Under reduced motion that is one still picture. */
export function FlatEffect(props: SceneProps & { plan: Plan; timeScale: number }): ReactElement | null {
  const { layout, nearSeat, plan, timeScale, reducedMotion } = props;
  if (plan.kind === "glow") {
    const [own, foe] = [sideOf(plan.target, nearSeat), sideOf(otherSeat(plan.target), nearSeat)];
    const track = trackOf(middleOf(shipRect(layout, own)), middleOf(shipRect(layout, foe)), layout.aspect);
    return <EffectPicture plan={plan} track={track} still={reducedMotion} />;
  }
  const source = sourceRect(layout, sideOf(ownerOf(plan), nearSeat), plan);
  const from = source ? middleOf(source) : bowOf(layout, plan.seat, nearSeat);
  const to = plan.kind === "signal" ? from : bowOf(layout, plan.target, nearSeat);
  const track = trackOf(from, to, layout.aspect);
  const blasts = plan.kind !== "signal" || plan.seat !== plan.target;
  return (
    <>
      {plan.kind === "volley" && <EffectPicture plan={plan} track={track} still={reducedMotion} />}
      {plan.kind === "volley" && !reducedMotion && <Rounds plan={plan} track={track} timeScale={timeScale} />}
      {blasts && !reducedMotion && <div className={styles.blast} style={placeOf(to)} />}
    </>
  );
}

/** The card's own effect, laid along a track. It is mirrored when that runs to the left, so that up stays up. */
function EffectPicture({
  plan,
  track,
  still,
}: {
  plan: Volley | Glow;
  track: Track;
  still: boolean;
}): ReactElement | null {
  if (!plan.card) return null;
  const { from, length, angle } = track;
  const isShot = plan.kind === "volley";
  const entrance = !isShot ? styles.aura : BLASTS.includes(plan.weapon) ? styles.burst : styles.shot;
  const style = {
    ...placeOf(from),
    width: percent(length / (1 - 2 * EFFECT_MARGIN)),
    aspectRatio: EFFECT_ASPECT,
    transformOrigin: `${percent(EFFECT_MARGIN)} 50%`,
    translate: `${percent(-EFFECT_MARGIN)} -50%`,
    rotate: `${angle}rad`,
    scale: Math.cos(angle) < 0 ? "1 -1" : undefined,
  };
  return (
    <img
      className={clsx(styles.effect, !still && entrance)}
      style={style}
      src={effectPicture(plan.card, isShot ? "weapon" : "aura")}
      alt=""
    />
  );
}

/** Streaks for the shots whose picture does not show their flight. */
function Rounds({
  plan,
  track,
  timeScale,
}: {
  plan: Volley;
  track: Track;
  timeScale: number;
}): ReactElement[] {
  const line = { ...placeOf(track.from), width: percent(track.length), rotate: `${track.angle}rad` };
  const streaks = plan.rounds > 1 || plan.weapon === "bolt" || (BLASTS.includes(plan.weapon) && !plan.rams);
  const count = streaks ? Math.min(plan.rounds, MOST_ROUNDS) : 0;
  return range(count).map((round) => {
    const delay = `${round * roundGapMs(plan) * timeScale}ms`;
    const lane = `${((round + 1) % 3) * 14 - 14}px`;
    return (
      <div
        key={round}
        className={styles.track}
        style={styled({ ...line, "--delay": delay, "--lane": lane })}
      />
    );
  });
}
