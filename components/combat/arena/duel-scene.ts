import type { PerspectiveCamera } from "three";
import { bossModel } from "@/components/space/bosses/catalogue";
import { Craft } from "@/components/space/craft/craft";
import type { Angles } from "@/components/space/framing";
import { modelOf, paintedModel } from "@/components/space/models/catalogue";
import { backdropShapeFor } from "@/components/space/pictures";
import { fovInside } from "@/components/space/sky/backdrop";
import { SpaceScene } from "@/components/space/space-scene";
import { ofSeat, otherSeat } from "@/lib/engine/combat/ship-state";
import type { CombatEvent, CombatView } from "@/lib/engine/combat/types";
import { baseOf } from "@/lib/engine/combat/variants";
import type { Seat } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import type { Cue } from "@/lib/stores/playback";
import { escortActingIn, ownerOf, type Plan, planIn } from "@/lib/visuals/plan";
import type { Placement } from "./attendants";
import { CameraRig } from "./camera-rig";
import { drawDust } from "./condition";
import { type PlanContext, drawPlan, moveRammer, Timeline } from "./draw-plan";
import { Fleet, type FleetState } from "./fleet";
import { type ArenaLayout, seatOf, type Side, SIDES } from "./layout";
import type { SceneProps } from "./scene-props";

const DEPTHS: Record<Side, number> = { near: 24, far: 42 };
export const POSES: Record<"wide" | "tall", Record<Side, Angles>> = {
  wide: { near: [29, 138, -12], far: [22, -42, -3] },
  tall: { near: [33, 150, -8], far: [27, -32, -3] },
};
/** A frame that comes later than this counts as this late, so that nothing is missed in a stall. */
const LONGEST_FRAME_SECONDS = 0.25;

interface ViewOptions {
  /** A card is open at full size, so the camera pulls back. */
  zoomed: boolean;
  reducedMotion: boolean;
  /** The share of their particles that effects draw. */
  density: number;
}

type FarLook = Pick<SceneProps, "farScheme" | "boss">;

/** The far ship never wears the near one's colours, so the two are told apart at a glance. */
function stateOf(
  { ships, tuning }: CombatView,
  seat: Seat,
  side: Side,
  { farScheme, boss }: FarLook,
): FleetState {
  const ship = ofSeat(ships, seat);
  const far = side === "far";
  const maxHull = tuning.ships[ship.ship].hull;
  if (far && farScheme && boss) return { ship, maxHull, boss, model: bossModel(boss.id, farScheme, 1) };
  const model =
    far && farScheme ? paintedModel(baseOf(ship.ship), farScheme) : modelOf(baseOf(ship.ship), far);
  return { ship, maxHull, model };
}

/** The whole 3D duel, outside React: it is told what to show, and works out each frame by itself. */
export class DuelScene extends SpaceScene {
  readonly timeline = new Timeline();
  private readonly rig = new CameraRig();
  /** Near, then far. Empty until there is a view to show. */
  private fleets: Fleet[] = [];
  private view: CombatView | null = null;
  private layout: ArenaLayout | null = null;
  private nearSeat: Seat = 0;
  private options: ViewOptions = { zoomed: false, reducedMotion: false, density: 1 };
  private lastFrame: number | null = null;

  /** Whether anything moves fast enough to need every frame. */
  get busy(): boolean {
    return this.timeline.busy || this.rig.moving || this.fleets.some((fleet) => fleet.moving);
  }

  setOptions(options: ViewOptions): void {
    this.options = options;
    this.pen.density = options.density;
    this.pen.flashes = !options.reducedMotion;
  }

  show(view: CombatView, nearSeat: Seat, layout: ArenaLayout, far: FarLook = {}): void {
    this.view = view;
    this.nearSeat = nearSeat;
    this.fleets = SIDES.map((side, index) => {
      const fleet = this.fleets[index];
      const state = stateOf(view, seatOf(side, nearSeat), side, far);
      if (!fleet) return new Fleet(this, state, this.placementOf(side, layout));
      if (layout !== this.layout) fleet.setPlacement(this.placementOf(side, layout));
      fleet.show(state);
      return fleet;
    });
    // Fields and smoke would otherwise compile their shaders in the middle of the first shot.
    if (!this.layout) this.renderer.compile(this, this.rig.rest);
    this.layout = layout;
  }

  play(cue: Cue<CombatEvent> | null, now: number): void {
    if (!this.view) return;
    const event = cue?.event;
    const plan = event ? planIn(this.view, event) : null;
    if (cue && plan) this.timeline.start(plan, cue.leadMs, now);
    const acting = event ? escortActingIn(event) : null;
    for (const seat of [0, 1]) this.fleetOf(seat).escorts.keep(acting?.seat === seat ? acting.escort : null);
    if (!cue) for (const fleet of this.fleets) fleet.escorts.restore();
    if (event?.type === "deployment-end" && event.reason === "shot-down") {
      this.fleetOf(event.target).escorts.destroy(event.deployment);
    }
    if (event?.type === "system-end" && event.reason === "sabotaged") {
      this.fleetOf(event.target).mounts.destroy(event.system);
    }
  }

  /** Prepares the frame for a clock reading in milliseconds. */
  update(camera: PerspectiveCamera, now: number): void {
    const [near, far] = this.fleets;
    if (!near || !far) return;
    const { reducedMotion, zoomed } = this.options;
    const elapsed = Math.min(LONGEST_FRAME_SECONDS, (now - (this.lastFrame ?? now)) / 1000);
    this.lastFrame = now;
    this.rig.aim(camera, [near.anchor.position, far.anchor.position], now / 1000, elapsed);
    this.compose(camera, now / 1000, () => {
      this.rig.release(zoomed && !reducedMotion);
      for (const fleet of [near, far]) fleet.arrange(elapsed, reducedMotion);
      const running = this.timeline
        .at(now)
        .map(({ plan, ms }) => ({ plan, ms, context: this.contextOf(plan) }));
      // Before its condition is drawn, so that a ramming ship takes its fires along.
      for (const { context, plan, ms } of running) moveRammer(context, plan, ms);
      for (const fleet of [near, far]) {
        fleet.drawCondition();
        if (!reducedMotion) this.rig.shake(fleet.shaking);
      }
      for (const { context, plan, ms } of running) drawPlan(context, plan, ms);
      for (const fleet of [near, far]) fleet.finish(reducedMotion);
      if (!reducedMotion) drawDust(this.pen, near.anchor);
    });
    for (const child of this.children)
      if (child instanceof Craft && child.visible) child.showTo(camera.position);
  }

  private fleetOf(seat: Seat): Fleet {
    return at(this.fleets, seat === this.nearSeat ? 0 : 1);
  }

  private contextOf(plan: Plan): PlanContext {
    const { seat, target } = plan;
    return {
      scene: this,
      rig: this.rig,
      actor: this.fleetOf(ownerOf(plan)).vesselOf(plan),
      ship: this.fleetOf(seat).vessel,
      target: this.fleetOf(target).vessel,
      targetFoe: this.fleetOf(otherSeat(target)).vessel,
      fromNear: seat === this.nearSeat,
      reducedMotion: this.options.reducedMotion,
    };
  }

  private placementOf(side: Side, layout: ArenaLayout): Placement {
    const { aspect } = layout;
    const shape = backdropShapeFor(aspect);
    const camera = Object.assign(this.rig.rest, { aspect, fov: fovInside(shape, aspect) });
    camera.updateProjectionMatrix();
    return { camera, layout, side, depth: DEPTHS[side], pose: POSES[shape][side] };
  }
}
