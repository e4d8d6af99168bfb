import type { Vessel } from "@/components/space/craft/vessel";
import { tint } from "@/components/space/effects/spell";
import { cornersOf, flare, line, outline, sparks, VOID } from "@/components/space/effects/strokes";
import type { Rect } from "@/components/space/framing";
import { between, easeOut, offset, smoothstep, swell, vec } from "@/components/space/maths";
import type { HardwareId } from "@/lib/visuals/ids";
import { type Attendant, Attendants, type Placement } from "./attendants";
import { mountRect } from "./layout";

/** Anything that is fixed to a ship. The arena need not know what put it there. */
interface Mounted {
  id: number;
  slot: number;
  hardware: HardwareId;
}

const UP = vec(0, 1, 0);

/** The hardware on one ship. Each piece rides a socket of light that is wired to the hull. */
export class Mounts extends Attendants<Mounted> {
  protected readonly depthShare = 0.7;

  /** For the end of the ship that carries them. */
  destroyAll(): void {
    for (const member of this.members) member.destroyed = true;
  }

  /** Moves them as far as their ship has moved from its resting place, and draws their sockets. */
  carry(ship: Vessel): void {
    const { pen } = this.scene;
    for (const { vessel, leaving } of this.members) {
      vessel.position.add(ship.position).sub(ship.home.position);
      if (leaving) continue;
      const foot = offset(vessel.centre(), UP, -vessel.radius * 0.72);
      const level = offset(UP, pen.facing(foot), 0.4).normalize();
      const stroke = { radius: vessel.radius * 0.035, color: vessel.glow, power: 1.5 };
      outline(pen, cornersOf(foot, level, vessel.radius * 0.8, 6), stroke);
      line(pen, foot, between(foot, ship.centre(), 0.9), { ...stroke, power: 1.1 });
      // A shadow and a halo behind it set it off from the hull.
      const behind = offset(vessel.centre(), pen.facing(foot), -vessel.radius * 2.8);
      pen.puff({ at: behind, radius: vessel.radius * 1.8, color: VOID, power: 0.45 }, 0);
      pen.orb(behind, vessel.radius * 1.9, vessel.glow, 0.6);
    }
  }

  protected modelFor({ hardware }: Mounted): HardwareId {
    return hardware;
  }

  protected rectFor({ slot }: Mounted, { layout, side }: Placement): Rect {
    return mountRect(layout, side, slot);
  }

  /** It is lowered down a shaft of light and welded on, or lifted away again. */
  protected drawPassage(
    { vessel, leaving }: Attendant<Mounted>,
    progress: number,
    reducedMotion: boolean,
  ): void {
    const { pen } = this.scene;
    const seated = leaving ? 1 - smoothstep(progress, 0, 1) : easeOut(progress * 1.6);
    const { radius, glow: color } = vessel;
    const at = vessel.centre();
    pen.streak(at, offset(at, UP, radius * 5), radius * 1.4, color, swell(progress, 0.25) * 0.9);
    if (!leaving) {
      sparks(pen, { at, radius: radius * 3, color, age: progress * 1.8 - 0.8, seed: 3 }, 26);
      flare(pen, at, radius * 2, color, swell(progress * 1.8 - 0.8) * 0.5);
    }
    tint(vessel, color, 1 - progress ** 2);
    if (!reducedMotion) vessel.position.addScaledVector(UP, (1 - seated) * radius * 3.5);
    vessel.scale.multiplyScalar(Math.max(0.001, easeOut(seated * 1.5)));
  }
}
