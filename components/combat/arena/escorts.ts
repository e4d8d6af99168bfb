import { shockwave } from "@/components/space/effects/blasts";
import { flare } from "@/components/space/effects/strokes";
import type { Rect } from "@/components/space/framing";
import { easeOut, swell } from "@/components/space/maths";
import type { Deployment } from "@/lib/engine/combat/types";
import type { EscortId } from "@/lib/visuals/ids";
import { chargeOf, escortOf } from "@/lib/visuals/plan";
import { type Attendant, Attendants, type Placement } from "./attendants";
import { drift } from "./condition";
import { escortRect } from "./layout";

/** One side's drones, turrets and mines. */
export class Escorts extends Attendants<Deployment> {
  protected readonly depthShare = 0.84;

  drift(): void {
    for (const { vessel, item } of this.members) drift(vessel, this.scene.pen.time * 1.6, item.slot * 2 + 1);
  }

  /** Brings back any that rammed and is still in the view, as when a replay is wound back. */
  restore(): void {
    for (const { vessel, leaving } of this.members) vessel.visible ||= !leaving;
  }

  protected modelFor({ card }: Deployment): EscortId {
    return escortOf(card);
  }

  protected rectFor({ slot }: Deployment, { layout, side }: Placement): Rect {
    return escortRect(layout, side, slot);
  }

  protected override chargeOf(deployment: Deployment): number {
    return chargeOf(deployment);
  }

  /** Arrivals and departures are the same jump, run forwards or backwards. */
  protected drawPassage(
    { vessel, leaving }: Attendant<Deployment>,
    progress: number,
    reducedMotion: boolean,
  ): void {
    const present = easeOut(leaving ? 1 - progress : progress);
    const gate = { at: vessel.centre(), radius: vessel.radius * 1.6, color: vessel.glow };
    flare(this.scene.pen, gate.at, gate.radius, gate.color, swell(progress, 0.15));
    shockwave(this.scene.pen, { ...gate, age: progress, seed: 0 }, vessel.forward);
    if (!reducedMotion) vessel.push(vessel.forward, (1 - present) * (leaving ? 9 : -9));
    vessel.scale.multiplyScalar(Math.max(0.001, present));
  }
}
