import type { Color, Vector3 } from "three";
import type { Vessel } from "@/components/space/craft/vessel";
import { AURAS } from "@/components/space/effects/auras";
import { explosion, fieldHit, hullHit } from "@/components/space/effects/blasts";
import type { Pen } from "@/components/space/effects/pen";
import { ramShare } from "@/components/space/effects/rams";
import { crackle, tint } from "@/components/space/effects/spell";
import { type Burst, flare, inflow, line, ring, SPARK, sparks } from "@/components/space/effects/strokes";
import { WEAPONS } from "@/components/space/effects/weapons";
import { glowColor } from "@/components/space/materials";
import {
  anyDirection,
  between,
  clamp01,
  easeOut,
  seededRng,
  heading,
  offset,
  smoothstep,
  swell,
  vec,
} from "@/components/space/maths";
import type { SpaceScene } from "@/components/space/space-scene";
import type { Hit } from "@/lib/engine/combat/types";
import { range } from "@/lib/engine/core/list";
import { FLIGHT_MS, paceOfPlan } from "@/lib/stores/combat/pace";
import {
  type Backfire,
  CHANGE_COLORS,
  type Glow,
  type Plan,
  roundGapMs,
  type Signal,
  type Volley,
} from "@/lib/visuals/plan";
import type { CameraRig } from "./camera-rig";

const IMPACT_MS = 750;
const EXPLOSION_MS = 1100;
const SIGNAL_MS = 750;
/** For a ship to back away from the one that it has rammed. */
const WITHDRAWAL_MS = 750;
/** The last share of a flight at which any weapon still draws something. */
const LAST_FLIGHT = 2.2;
/** A hit of this much damage is drawn at full size. */
const HEAVY_HIT = 16;

/** The scene and the ships that a plan is drawn with. */
export interface PlanContext {
  scene: SpaceScene;
  rig: CameraRig;
  /** The escort or system that the plan names, or else `ship`. */
  actor: Vessel;
  /** The ship of the side that acts. */
  ship: Vessel;
  target: Vessel;
  /** The ship that the target is fighting. */
  targetFoe: Vessel;
  fromNear: boolean;
  /** Stops recoil, dodges and camera moves. */
  reducedMotion: boolean;
}

/** How long after its start a plan still draws something, at normal speed. */
function lengthMs(plan: Plan): number {
  const { leadMs, holdMs } = paceOfPlan(plan);
  if (plan.kind === "signal") return SIGNAL_MS;
  if (plan.kind !== "volley") return leadMs + holdMs * 1.5;
  return roundGapMs(plan) * plan.rounds + Math.max(leadMs * LAST_FLIGHT, leadMs + EXPLOSION_MS);
}

function aimPoint({ actor, target, scene }: PlanContext, hit: Hit | undefined, seed: number): Vector3 {
  const roll = seededRng(seed);
  const centre = target.centre();
  if (hit?.dodged) return between(actor.centre(), offset(centre, vec(0, 1, 0), target.radius * 0.75), 1.12);
  const viewer = scene.pen.facing(centre);
  if (hit && hit.hull === 0 && hit.barrier + hit.shield > 0) {
    // Leaning to the viewer keeps the struck cells on the side of the field that is drawn.
    const side = heading(centre, actor.centre())
      .addScaledVector(viewer, 0.45)
      .addScaledVector(anyDirection(roll), 0.16);
    return target.bubble.surfaceTowards(offset(centre, side, 1));
  }
  return offset(between(centre, target.anyHullPoint(roll), 0.4), viewer, target.unit * (1.8 + target.bulk));
}

function land(pen: Pen, target: Vessel, hit: Hit, burst: Burst, back: Vector3): void {
  if (burst.age <= 0 || burst.age >= 1) return;
  if (hit.barrier + hit.shield > 0) {
    target.bubble.ripple(
      glowColor(CHANGE_COLORS[hit.barrier > 0 ? "barrier" : "shield"]),
      burst.at,
      burst.age,
    );
  }
  if (hit.armour > 0) tint(target, SPARK, (1 - burst.age) * 0.15);
  if (hit.hull > 0) hullHit(pen, burst, back);
  else if (hit.barrier + hit.shield > 0) fieldHit(pen, burst, back);
  else sparks(pen, { ...burst, radius: burst.radius * 2 }, 20, back);
}

function react({ actor, target, rig, fromNear }: PlanContext, plan: Volley, ms: number): void {
  const flightMs = FLIGHT_MS[plan.weapon];
  const { holdMs } = paceOfPlan(plan);
  const since = (ms - flightMs) / holdMs;
  if (since < 0.9) rig[fromNear ? "follow" : "face"](clamp01(ms / flightMs));
  actor.push(actor.forward, -0.45 * swell(ms / 500));
  if (plan.hits.some(({ dodged }) => dodged)) {
    const dodge = swell((ms - flightMs * 0.4) / (flightMs + holdMs * 0.6), 0.4);
    target.push(vec(0.6, -0.6, 0), dodge * 1.3);
    target.rotateZ(dodge * 0.8);
  }
  const force = Math.min(
    1.3,
    plan.hits.reduce((sum, hit) => sum + hit.hull + hit.shield * 0.35, 0) / HEAVY_HIT,
  );
  const jolt = swell(since * 0.8, 0.1) * force;
  target.push(heading(actor.centre(), target.centre()), jolt * 0.9);
  target.rotateZ(jolt * 0.14).rotateX(jolt * -0.05);
  rig.shake(jolt * (fromNear ? 0.4 : 1));
}

/** From where a ramming craft rests to where its bow meets the target. */
function ramRun({ actor, target }: PlanContext): Vector3 {
  const run = target.home.position.clone().sub(actor.home.position);
  return run.setLength(run.length() - actor.radius - target.radius * 0.3);
}

/** Flies a ramming craft into its target. A ship backs away again; an escort is gone. */
export function moveRammer(context: PlanContext, plan: Plan, ms: number): void {
  if (plan.kind !== "volley" || !plan.rams || context.reducedMotion) return;
  const { actor, ship } = context;
  if (plan.escort && actor === ship) return;
  const flightMs = FLIGHT_MS[plan.weapon];
  const run = ramRun(context);
  const away = 1 - smoothstep(ms - flightMs, 0, WITHDRAWAL_MS);
  const aim = actor.quaternion.clone().setFromUnitVectors(actor.forward, run.clone().normalize());
  actor.quaternion.slerp(
    aim.multiply(actor.quaternion),
    easeOut((ms / flightMs) * 2) * away * (plan.escort ? 1 : 0.6),
  );
  actor.position.addScaledVector(run, ramShare(ms / flightMs) * away);
  actor.thrust += ms < flightMs ? 2 : 0;
  if (plan.escort && ms >= flightMs) actor.visible = false;
}

/** Where one round starts, and where it lands. */
function trackOf(
  context: PlanContext,
  plan: Volley,
  round: number,
  hit: Hit | undefined,
  seed: number,
): [Vector3, Vector3] {
  const { actor, ship } = context;
  if (plan.rams && (!plan.escort || actor !== ship)) {
    const run = ramRun(context);
    const bow = offset(
      actor.home.position,
      run.clone().normalize(),
      actor.radius * (plan.escort ? 0.3 : 0.9),
    );
    return [bow, bow.clone().add(run)];
  }
  const usesGuns = plan.together ? false : plan.rounds > 1 || actor !== ship;
  const nose = actor.pointAt(vec(0, 0, actor.model.box.max.z * 0.9));
  return [usesGuns ? actor.muzzle(round) : nose, aimPoint(context, hit, seed)];
}

function drawVolley(context: PlanContext, plan: Volley, ms: number, color: Color): void {
  const { scene, target, reducedMotion } = context;
  if (!reducedMotion) react(context, plan, ms);
  const flightMs = FLIGHT_MS[plan.weapon];
  const size = (plan.size * (target.unit + context.targetFoe.unit)) / 2;
  for (const round of range(plan.rounds)) {
    const own = ms - round * roundGapMs(plan);
    if (own < 0) break;
    const hit = plan.hits[Math.floor((round * plan.hits.length) / plan.rounds)];
    const seed = round * 31 + plan.hits.length;
    const spread = plan.together ? (round - (plan.rounds - 1) / 2) * size * 1.7 : 0;
    const [from, to] = trackOf(context, plan, round, hit, seed);
    for (const end of [from, to]) end.y += spread;
    const struck = hit !== undefined && !hit.dodged;
    const burst = { at: to, radius: target.unit * 3.2, color, seed, age: (own - flightMs) / EXPLOSION_MS };
    // The hit comes first, or its smoke would blot out the weapon's own, larger blast.
    if (struck) {
      const weight =
        (0.9 + clamp01((hit.hull + hit.shield + hit.barrier) / HEAVY_HIT) * 1.5) / plan.rounds ** 0.1;
      // The rounds of a stream die away quickly, or their fires would pile up.
      const age = ((own - flightMs) * plan.rounds ** 0.25) / IMPACT_MS;
      land(scene.pen, target, hit, { ...burst, radius: target.unit * weight, age }, heading(to, from));
    }
    if (own < flightMs * LAST_FLIGHT)
      WEAPONS[plan.weapon](scene, { from, to, size, color, flight: own / flightMs, seed });
    if (struck && plan.explodes) explosion(scene.pen, burst);
  }
}

function drawGlow(
  { scene, actor, target, targetFoe, reducedMotion }: PlanContext,
  plan: Glow,
  ms: number,
  color: Color,
): void {
  const progress = ms / lengthMs(plan);
  const aura = reducedMotion && (plan.aura === "roll" || plan.aura === "boost") ? "recharge" : plan.aura;
  AURAS[aura](scene.pen, { vessel: target, foe: targetFoe, source: actor, scene, color, progress });
  // A card's own aura shows where it comes from by itself.
  if (plan.featured || actor === target || !(plan.escort ?? plan.system)) return;
  const power = swell(progress, 0.25);
  line(scene.pen, actor.centre(), target.centre(), { radius: target.unit * 0.2, color, power: power * 2 });
  flare(scene.pen, actor.centre(), target.unit * 1.4, color, power);
}

function drawBackfire(
  { scene, rig, target, reducedMotion }: PlanContext,
  plan: Backfire,
  ms: number,
  color: Color,
): void {
  const { pen } = scene;
  const build = ms / paceOfPlan(plan).leadMs;
  const at = offset(target.centre(), pen.facing(target.position), target.unit * 2);
  const burst = { at, radius: target.radius * 0.6, color, seed: 3 };
  const age = (ms - paceOfPlan(plan).leadMs) / EXPLOSION_MS;
  if (build < 1) {
    inflow(pen, { ...burst, radius: target.radius, age: build * 1.5 }, 30, build);
    crackle(pen, target, color, 4, build);
    flare(pen, at, target.unit * 3 * build, color, build);
  }
  tint(target, color, swell(ms / lengthMs(plan), 0.35));
  explosion(pen, { ...burst, age });
  if (reducedMotion) return;
  target.rotateZ(swell(age, 0.1) * Math.sin(age * 24) * 0.12);
  rig.shake(swell(age, 0.05) * 2);
}

function drawSignal(
  { scene, actor, ship, target, reducedMotion }: PlanContext,
  plan: Signal,
  ms: number,
  color: Color,
): void {
  // A card that fires as it is jettisoned has nothing on the field.
  if (actor === target || !actor.visible) return;
  const { pen } = scene;
  const [centre, progress] = [actor.centre(), ms / SIGNAL_MS];
  const power = swell(progress, 0.12);
  const stroke = { radius: actor.radius * 0.07, color, power: power * 3 };
  if (plan.seat !== plan.target) {
    const reach = clamp01(ms / paceOfPlan(plan).leadMs);
    line(pen, ship.muzzle(0), between(ship.muzzle(0), centre, reach), {
      ...stroke,
      radius: ship.unit * 0.12,
    });
    return ring(pen, centre, pen.facing(centre), actor.radius * (2 - reach), stroke);
  }
  const spread = reducedMotion ? 0.3 : easeOut(progress);
  ring(pen, centre, pen.facing(centre), actor.radius * (1 + spread * 0.9), stroke);
  pen.orb(centre, actor.radius * 2, color, power * 1.1);
  pen.shine(centre, actor.radius, color, power * 5);
  tint(actor, color, power);
  if (!reducedMotion) actor.scale.multiplyScalar(1 + power * 0.3);
}

/** Draws a plan as it stands `ms` after its start, at normal speed. */
export function drawPlan(context: PlanContext, plan: Plan, ms: number): void {
  const color = glowColor(plan.color);
  if (plan.kind === "volley") drawVolley(context, plan, ms, color);
  else if (plan.kind === "glow") drawGlow(context, plan, ms, color);
  else if (plan.kind === "signal") drawSignal(context, plan, ms, color);
  else drawBackfire(context, plan, ms, color);
}

interface RunningPlan {
  plan: Plan;
  /** The clock reading at which it began. */
  start: number;
  /** Milliseconds of the plan to one of the clock. */
  speed: number;
}

/** The plans now playing. One outlives its cue while its smoke clears. */
export class Timeline {
  private plans: RunningPlan[] = [];

  get busy(): boolean {
    return this.plans.length > 0;
  }

  /** Starts a plan, at the speed that brings its impact in `leadMs`. */
  start(plan: Plan, leadMs: number, now: number): void {
    this.plans = this.plans.filter((running) => this.isRunning(running, now));
    this.plans.push({ plan, start: now, speed: paceOfPlan(plan).leadMs / leadMs });
  }

  /** Call when the shown view changes: a shot that is late, or was skipped, jumps to its impact. */
  land(now: number): void {
    for (const running of this.plans) {
      running.start = Math.min(running.start, now - paceOfPlan(running.plan).leadMs / running.speed);
    }
  }

  /** Each plan with how far into it the clock is, at normal speed. */
  at(now: number): { plan: Plan; ms: number }[] {
    this.plans = this.plans.filter((running) => this.isRunning(running, now));
    return this.plans.map(({ plan, start, speed }) => ({ plan, ms: Math.max(0, now - start) * speed }));
  }

  private isRunning({ plan, start, speed }: RunningPlan, now: number): boolean {
    return (now - start) * speed < lengthMs(plan);
  }
}
