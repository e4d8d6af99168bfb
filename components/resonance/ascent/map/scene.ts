import { Group, MathUtils, type PerspectiveCamera, type Vector3 } from "three";
import { Pen } from "@/components/space/effects/pen";
import { flare, knots, neon } from "@/components/space/effects/strokes";
import { glowColor, Lighting } from "@/components/space/materials";
import { between, vec } from "@/components/space/maths";
import { SkyBox } from "@/components/space/sky/sky-box";
import { at } from "@/lib/engine/core/list";
import { Hypercube } from "../../tesseract-3d/hypercube";
import { drawSurroundings } from "../../tesseract-3d/lights";
import { EDGES, EYE_DISTANCE_3D, projectTo3d } from "../../tesseract/projection";
import { MAP_POSE, MAP_REACH, type MapPicture } from "./geometry";

/** The camera's view is narrow, so the sky is shrunk to show more of it. */
const SKY_ZOOM = 0.3;
/** How much brighter the panes of the lit cell are than the rest. */
const STAIN = 4;

/** The gallery's tesseract with one cell lit, in place of the cards. */
export class MapScene extends Group {
  readonly sky = new SkyBox(SKY_ZOOM);
  private readonly pen = new Pen(new Lighting());
  private readonly hypercube = Object.assign(new Hypercube(), { renderOrder: -2 });

  constructor() {
    super();
    this.sky.rotation.set(-MAP_POSE.pitch, MAP_POSE.yaw, 0, "YXZ");
    this.add(this.sky, this.hypercube, this.pen);
  }

  /** Draws it where the 2D projection would, so that the markers fit both. `frame` is the canvas. */
  draw(camera: PerspectiveCamera, frame: DOMRect, { shape, pose, lit, box }: MapPicture): void {
    const { width, height } = frame;
    const focalLength = (box.width / 2 / MAP_REACH) * EYE_DISTANCE_3D;
    camera.position.setFromSphericalCoords(EYE_DISTANCE_3D, Math.PI / 2 - pose.pitch, pose.yaw);
    camera.lookAt(vec());
    camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / focalLength));
    const across = frame.x + width / 2 - (box.x + box.width / 2);
    const down = frame.y + height / 2 - (box.y + box.height / 2);
    camera.setViewOffset(width, height, across, down, width, height);

    const { pen, hypercube } = this;
    const color = glowColor(lit?.colour ?? "#000000");
    const corners = lit?.corners ?? [];
    const pointAt = (corner: number): Vector3 => vec().copy(projectTo3d(at(shape, corner), 0));
    pen.begin(camera, 0);
    drawSurroundings(pen, 0);
    hypercube.stain(corners, color.clone().convertSRGBToLinear().multiplyScalar(STAIN));
    hypercube.draw(pen, 0, camera.position, shape);
    for (const [from, to] of EDGES.filter((edge) => edge.every((corner) => corners.includes(corner))))
      neon(
        pen,
        knots(4, (share) => ({
          at: between(pointAt(from), pointAt(to), share),
          radius: 0.034,
          color,
          power: 2,
        })),
      );
    for (const corner of corners) flare(pen, pointAt(corner), 0.22, color, 1.2);
    pen.end();
  }

  override dispose(): void {
    for (const part of [this.sky, this.hypercube, this.pen]) part.dispose();
  }
}
