import { BossVessel } from "@/components/space/bosses/boss-vessel";
import { tint } from "@/components/space/effects/spell";
import { inflow, ring, sparks, VOID } from "@/components/space/effects/strokes";
import type { Scheme } from "@/components/space/kit/finish";
import { clamp01, easeOut, offset, smoothstep, swell } from "@/components/space/maths";
import type { SpaceScene } from "@/components/space/space-scene";
import type { BossLook } from "@/lib/visuals/bosses";

const ENTRANCE_SECONDS = 2.4;
const OPENING_SECONDS = 1.5;
/** How many times further off than its place it waits. */
const WAITING_DISTANCE = 3.5;

/** A boss in a duel: it comes in from the dark, and opens for its second phase. */
export class DuelBoss extends BossVessel {
  /** Each runs from 0 to 1. A duel that is resumed starts with them where they would end. */
  private entrance: number;
  private opening: number;

  constructor(
    private readonly scene: SpaceScene,
    scheme: Scheme,
    public shown: BossLook,
  ) {
    super(shown.id, scheme, scene.lighting);
    this.entrance = shown.awaited ? 0 : 1;
    this.open = this.opening = shown.phase - 1;
  }

  get moving(): boolean {
    return (!this.shown.awaited && this.entrance < 1) || this.opening !== this.shown.phase - 1;
  }

  /** How hard it shakes the camera now. */
  get shaking(): number {
    return swell(this.entrance, 0.45) * 0.5 + (this.shown.phase === 2 ? swell(this.opening, 0.3) : 0);
  }

  /** Moves it on from its resting place. Under reduced motion it changes at once. */
  advance(elapsed: number, reducedMotion: boolean): void {
    const { awaited, phase } = this.shown;
    const [before, step] = [this.opening, reducedMotion ? 1 : elapsed / OPENING_SECONDS];
    this.entrance = awaited ? 0 : clamp01(this.entrance + elapsed / ENTRANCE_SECONDS);
    this.opening = clamp01(before + (phase === 2 ? step : -step));
    this.open = smoothstep(this.opening, 0.1, 0.8);
    if (this.opening !== before && this.opening === phase - 1) this.bakeShadow(this.scene.renderer);
    if (this.entrance < 1) this.enter(this.entrance);
    if (phase === 2 && this.opening < 1) this.burstOpen(this.opening);
  }

  private enter(progress: number): void {
    const { pen } = this.scene;
    const { glow: color, radius, unit } = this;
    const away = 1 - easeOut(progress);
    // The camera rests at the origin, so this keeps it over its place on the screen.
    this.position.multiplyScalar(1 + away * (WAITING_DISTANCE - 1));
    this.push(this.forward, away * -10);
    this.rotateY(away * 0.6).rotateZ(away * -0.3);
    this.veil = 0.9 * (1 - smoothstep(progress, 0.05, 0.4));
    this.thrust += swell(progress) * 1.5;
    tint(this, color, swell(progress, 0.3) * 0.6);

    const behind = offset(this.centre(), pen.facing(this.position), -radius);
    const power = swell(progress, 0.25);
    pen.puff({ at: behind, radius: radius * 3, color: VOID, power: power * 0.9 }, 0);
    pen.orb(behind, radius * 1.8, color, power * 0.65);
    inflow(pen, { at: behind, radius: radius * 2.6, color, age: 2 - progress, seed: 4 }, 30, power * 0.5);
    const stroke = { radius: unit * 0.22, color, power: power * 2.2 };
    ring(pen, behind, pen.facing(behind), radius * (0.5 + easeOut(progress) * 1.1), stroke);
  }

  private burstOpen(progress: number): void {
    const { pen } = this.scene;
    const { glow: color, radius, unit } = this;
    const [at, power] = [this.centre(), swell(progress, 0.3)];
    tint(this, color, power * 0.8);
    pen.shine(offset(at, pen.facing(at), radius), radius, color, power * 4);
    sparks(pen, { at, radius: radius * 1.8, color, age: progress * 1.3 - 0.3, seed: 7 }, 40);
    const stroke = { radius: unit * 0.25, color, power: power * 2.4 };
    ring(pen, at, pen.facing(at), radius * (0.3 + easeOut(progress) * 1.3), stroke);
  }
}
