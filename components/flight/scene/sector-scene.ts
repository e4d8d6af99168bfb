import { MathUtils, type PerspectiveCamera, type Vector3, type WebGLRenderer } from "three";
import type { Pen } from "@/components/space/effects/pen";
import { glowColor, Lighting } from "@/components/space/materials";
import { offset, seededRng, smoothstep, vec } from "@/components/space/maths";
import { fovOf } from "@/components/space/sky/backdrop";
import { SkyBox } from "@/components/space/sky/sky-box";
import { ZONES } from "@/components/space/sky/zones";
import { SpaceScene } from "@/components/space/space-scene";
import type { ShipId } from "@/lib/engine/combat/ships";
import { range } from "@/lib/engine/core/list";
import { cameraOf } from "@/lib/flight/chase-camera";
import type { Contact } from "@/lib/flight/contacts";
import type { Frame } from "@/lib/flight/flight";
import type { ZoneId } from "@/lib/flight/sector";
import { direction } from "@/lib/flight/vector";
import { CraftPool } from "./craft-pool";
import { RockFields } from "./rock-fields";
import { drawHostile, drawOwnShip, drawTurntable, drawVisitors, frameShowroom } from "./ships";
import { drawArena, drawLandmark, drawStation } from "./sites";

const DEPTH = { near: 2, far: 9000 };
const RELIGHT_PER_SECOND = 1.2;

/** Degrees: clockwise from north, and above the horizon. */
type Bearing = readonly [yaw: number, pitch: number];

interface SkyBearings {
  sun: Bearing;
  planet: Bearing;
  planetDegrees: number;
  /** The band of gas runs through the sun and this. */
  lane: Bearing;
}

/** Composed for the view from where a ship leaves each zone's station. */
export const SKY_LAYOUTS: Record<ZoneId, SkyBearings> = {
  haven: { sun: [-17, 13], planet: [40, -27], planetDegrees: 27, lane: [70, -2] },
  belt: { sun: [8, 12], planet: [62, -1], planetDegrees: 14, lane: [100, -10] },
  ember: { sun: [112, 10], planet: [58, -24], planetDegrees: 25, lane: [200, -14] },
  rift: { sun: [-20, 12], planet: [44, -10], planetDegrees: 15, lane: [70, 12] },
};

export function towards([yaw, pitch]: Bearing): Vector3 {
  return vec().copy(direction(MathUtils.degToRad(yaw), MathUtils.degToRad(pitch)));
}

interface SectorFrame {
  frame: Frame;
  ship: ShipId;
  /** The way that the camera looks past the turntable; null while flying. */
  showroomYaw: number | null;
  aspect: number;
  /** Since the picture before. */
  seconds: number;
}

/** The whole sector in 3D, outside React. */
export class SectorScene extends SpaceScene {
  private readonly sky = new SkyBox();
  private readonly rocks = new RockFields(this.lighting);
  private readonly pool = new CraftPool(this);
  /** The light that the scene's own is easing towards. */
  private wanted: Lighting | null = null;
  private time = 0;

  constructor(renderer: WebGLRenderer) {
    super(renderer);
    this.backdrop.visible = false;
    this.add(this.sky, this.rocks);
  }

  /** Returns a way to stop waiting for the zone's sky. */
  enterZone(zone: ZoneId, onSettled: () => void): () => void {
    const isFirst = this.wanted === null;
    const [sunYaw] = SKY_LAYOUTS[zone].sun;
    this.wanted = new Lighting();
    this.wanted.lightFor(ZONES[zone]);
    // The key light stands high and round to the side: from the low sun itself, ships would be silhouettes.
    this.wanted.uniforms.keyDir.value.copy(towards([sunYaw - 80, 48]));
    this.wanted.uniforms.rimDir.value.copy(towards([sunYaw + 75, -4]));
    if (isFirst) this.relight(1);
    return this.sky.enter(zone, onSettled);
  }

  update(camera: PerspectiveCamera, { frame, ship, showroomYaw, aspect, seconds }: SectorFrame): void {
    const { pool } = this;
    this.time += seconds;
    this.sky.fade(seconds);
    this.relight(1 - Math.exp(-seconds * RELIGHT_PER_SECOND));

    Object.assign(camera, DEPTH, { aspect, zoom: 1 });
    if (showroomYaw === null) chase(camera, frame, aspect);
    else frameShowroom(camera, frame.pose.position, showroomYaw, aspect);

    this.compose(camera, this.time, () => {
      pool.begin(camera);
      this.rocks.showFrom(pool.eye);
      for (const contact of frame.contacts) this.draw(contact, frame);
      drawVisitors(
        pool,
        frame.contacts.flatMap((contact) => (contact.kind === "visitor" ? contact.visitor : [])),
      );
      if (showroomYaw !== null) return drawTurntable(pool, ship, frame.pose.position, showroomYaw);
      drawOwnShip(pool, ship, frame.pose);
      drawDust(this.pen, pool.eye, pool.forward, vec().copy(frame.velocity));
    });
  }

  private draw(contact: Contact, { hunter }: Frame): void {
    switch (contact.kind) {
      case "station":
        return drawStation(this.pool, contact.station);
      case "landmark":
        return drawLandmark(this.pool, contact.landmark);
      case "hostile":
        return drawHostile(this.pool, contact, contact.id === hunter);
      case "arena":
        return drawArena(this.pool, contact);
    }
  }

  private relight(share: number): void {
    if (!this.wanted) return;
    const [now, goal] = [this.lighting.uniforms, this.wanted.uniforms];
    for (const name of ["keyColor", "rimColor", "skyColor", "groundColor"] as const)
      now[name].value.lerp(goal[name].value, share);
    for (const name of ["keyDir", "rimDir"] as const)
      now[name].value.lerp(goal[name].value, share).normalize();
  }
}

function chase(camera: PerspectiveCamera, frame: Frame, aspect: number): void {
  const { position, forward, up, reachY } = cameraOf(frame.chase, frame.pose.position, aspect);
  camera.position.copy(position);
  camera.up.copy(up);
  camera.lookAt(vec().copy(position).add(forward));
  camera.fov = fovOf(reachY);
  camera.clearViewOffset();
}

const BOX_METRES = 150;
const DUST = glowColor("#b8d4ff");
const roll = seededRng(21);
const DUST_SPECKS = range(220).map(() => vec(roll(), roll(), roll()).multiplyScalar(BOX_METRES));

/** Dust that stands still in space, in a box that wraps round the view. Its streaks are what make speed felt. */
function drawDust(pen: Pen, eye: Vector3, forward: Vector3, velocity: Vector3): void {
  const middle = offset(eye, forward, BOX_METRES * 0.45);
  const wrap = (place: number, centre: number): number =>
    centre + MathUtils.euclideanModulo(place - centre, BOX_METRES) - BOX_METRES / 2;
  const speed = velocity.length();
  // Reduced motion keeps the dust, but not its streaks.
  const smear = pen.flashes ? 0.012 + speed * 0.00028 : 0;
  for (const speck of DUST_SPECKS.slice(0, pen.particles(DUST_SPECKS.length))) {
    const head = vec(wrap(speck.x, middle.x), wrap(speck.y, middle.y), wrap(speck.z, middle.z));
    const depth = head.clone().sub(eye).dot(forward);
    const power = smoothstep(depth, 6, 22) * (1 - smoothstep(head.distanceTo(middle), 55, 75));
    pen.streak(
      head,
      offset(head, velocity, smear).addScaledVector(forward, 0.3),
      0.07 + depth * 0.0028,
      DUST,
      power * (0.7 + speed * 0.002),
    );
  }
}
