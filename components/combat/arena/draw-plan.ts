import type { Color, Vector3 } from "three";
import type { Vessel } from "@/components/space/craft/vessel";
import { AURAS, crackle, tint } from "@/components/space/effects/auras";
import { explosion, fieldHit, hullHit } from "@/components/space/effects/blasts";
import type { Pen } from "@/components/space/effects/pen";
import { type Burst, flare, inflow, line, SPARK, sparks } from "@/components/space/effects/strokes";
import { WEAPONS } from "@/components/space/effects/weapons";
import { glowColor } from "@/components/space/materials";
import {
  anyDirection,
  between,
  clamp01,
  seededRng,
  heading,
  offset,
  swell,
  vec,
} from "@/components/space/maths";
import type { SpaceScene } from "@/components/space/space-scene";
import type { CombatEvent, Hit } from "@/lib/engine/combat/types";
import { range } from "@/lib/engine/core/list";
import { FLIGHT_MS, paceOfPlan, roundGapMs } from "@/lib/stores/combat/pace";
import type { Cue } from "@/lib/stores/playback";
import { type Backfire, CHANGE_COLORS, type Glow, type Plan, planOf, type Volley } from "@/lib/visuals/plan";
import type { CameraRig } from "./camera-rig";

const IMPACT_MS = 750;
const EXPLOSION_MS = 1100;
/** The last share of a flight at which any weapon still draws something. */
const LAST_FLIGHT = 2.2;
/** A hit of this much damage is drawn at full size. */
const HEAVY_HIT = 16;

/** The scene and the ships that a plan is drawn with. */
export interface PlanContext {
  scene: SpaceScene;
  rig: CameraRig;
  actor: Vessel;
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
  return offset(between(centre, target.anyHullPoint(roll), 0.4), viewer, target.unit * 1.8);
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

function drawVolley(context: PlanContext, plan: Volley, ms: number, color: Color): void {
  const { scene, actor, target, reducedMotion } = context;
  if (!reducedMotion) react(context, plan, ms);
  const flightMs = FLIGHT_MS[plan.weapon];
  const size = (plan.size * (target.unit + context.targetFoe.unit)) / 2;
  for (const round of range(plan.rounds)) {
    const own = ms - round * roundGapMs(plan);
    if (own < 0) break;
    const hit = plan.hits[Math.floor((round * plan.hits.length) / plan.rounds)];
    const seed = round * 31 + plan.hits.length;
    const spread = plan.together ? (round - (plan.rounds - 1) / 2) * size * 1.7 : 0;
    const nose = actor.pointAt(vec(0, 0, actor.model.box.max.z * 0.9));
    const from = offset(plan.rounds > 1 && !plan.together ? actor.muzzle(round) : nose, vec(0, 1, 0), spread);
    const to = offset(aimPoint(context, hit, seed), vec(0, 1, 0), spread);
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
  AURAS[aura](scene.pen, { vessel: target, foe: targetFoe, color, progress });
  if (actor === target) return;
  const power = plan.escort ? swell(progress, 0.25) : 0;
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

/** Draws a plan as it stands `ms` after its start, at normal speed. */
export function drawPlan(context: PlanContext, plan: Plan, ms: number): void {
  const color = glowColor(plan.color);
  if (plan.kind === "volley") drawVolley(context, plan, ms, color);
  else if (plan.kind === "glow") drawGlow(context, plan, ms, color);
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

  /** Starts a cue's plan, if it has one. */
  cue(cue: Cue<CombatEvent> | null, now: number): void {
    this.plans = this.plans.filter((running) => this.isRunning(running, now));
    const plan = cue && planOf(cue.event);
    if (plan) this.plans.push({ plan, start: now, speed: paceOfPlan(plan).leadMs / cue.leadMs });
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
