import { type PerspectiveCamera, type WebGLRenderer } from "three";
import { Ambience } from "@/components/space/ambience";
import { vec } from "@/components/space/maths";
import { fovOf } from "@/components/space/sky/plates";
import { ZONES } from "@/components/space/sky/zones";
import { SpaceScene } from "@/components/space/space-scene";
import type { ShipId } from "@/lib/engine/combat/ships";
import { cameraOf } from "@/lib/flight/chase-camera";
import type { Contact } from "@/lib/flight/contacts";
import type { Frame } from "@/lib/flight/flight";
import type { ZoneId } from "@/lib/flight/sector";
import { drawMotes } from "./motes";
import { RockFields } from "./rock-fields";
import { drawHostile, drawOwnShip, drawVisitors } from "./ships";
import { drawTurntable, frameShowroom } from "./showroom";
import { drawArena, drawLandmark, drawStation } from "./sites";
import { SkyBox } from "@/components/space/sky/sky-box";
import { HEAVENS, towards } from "./sky-layout";
import { Stage } from "./stage";

const DEPTH = { near: 2, far: 9000 };
const RELIGHT_PER_SECOND = 1.2;

export interface Shot {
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
  private readonly rocks = new RockFields(this.ambience);
  private readonly stage = new Stage(this);
  /** The light that the scene's own is easing towards. */
  private wanted: Ambience | null = null;
  private time = 0;

  constructor(renderer: WebGLRenderer) {
    super(renderer);
    this.backdrop.visible = false;
    this.add(this.sky, this.rocks);
  }

  /** Returns a way to stop waiting for the zone's sky. */
  enterZone(zone: ZoneId, onSettled: () => void): () => void {
    const isFirst = this.wanted === null;
    const [sunYaw] = HEAVENS[zone].sun;
    this.wanted = new Ambience();
    this.wanted.lightFor(ZONES[zone]);
    // The key light stands high and round to the side: from the low sun itself, ships would be silhouettes.
    this.wanted.uniforms.keyDir.value.copy(towards([sunYaw - 80, 48]));
    this.wanted.uniforms.rimDir.value.copy(towards([sunYaw + 75, -4]));
    if (isFirst) this.relight(1);
    return this.sky.enter(zone, onSettled);
  }

  update(camera: PerspectiveCamera, { frame, ship, showroomYaw, aspect, seconds }: Shot): void {
    const { stage } = this;
    this.time += seconds;
    this.sky.fade(seconds);
    this.relight(1 - Math.exp(-seconds * RELIGHT_PER_SECOND));

    Object.assign(camera, DEPTH, { aspect, zoom: 1 });
    if (showroomYaw === null) chase(camera, frame, aspect);
    else frameShowroom(camera, frame.pose.position, showroomYaw, aspect);

    this.compose(camera, this.time, () => {
      stage.begin(camera);
      this.rocks.showFrom(stage.eye);
      for (const contact of frame.contacts) this.draw(contact, frame);
      drawVisitors(
        stage,
        frame.contacts.flatMap((contact) => (contact.kind === "visitor" ? contact.visitor : [])),
      );
      if (showroomYaw !== null) return drawTurntable(stage, ship, frame.pose.position, showroomYaw);
      drawOwnShip(stage, ship, frame.pose);
      drawMotes(this.pen, stage.eye, stage.forward, vec().copy(frame.velocity));
    });
  }

  private draw(contact: Contact, { hunter }: Frame): void {
    switch (contact.kind) {
      case "station":
        return drawStation(this.stage, contact.station);
      case "landmark":
        return drawLandmark(this.stage, contact.landmark);
      case "hostile":
        return drawHostile(this.stage, contact, contact.id === hunter);
      case "arena":
        return drawArena(this.stage, contact);
    }
  }

  private relight(share: number): void {
    if (!this.wanted) return;
    const [now, goal] = [this.ambience.uniforms, this.wanted.uniforms];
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
