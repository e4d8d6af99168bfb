import {
  AlwaysDepth,
  BufferGeometry,
  DoubleSide,
  Euler,
  Float32BufferAttribute,
  Mesh,
  type PerspectiveCamera,
  ShaderMaterial,
  Texture,
  type Vector3,
} from "three";
import { LAYERS } from "@/components/space/materials";
import { lerp, smoothstep, TURN, vec } from "@/components/space/maths";
import { range } from "@/lib/engine/core/list";
import { type Card, CARDS, CENTER_VALUE } from "@/lib/engine/resonance/cards";
import { HEIGHT, WIDTH } from "@/lib/faces/svg";
import { inHypercube, projectTo3d } from "../tesseract/projection";
import { faceTile, rankTile, uvOf } from "./atlas";

/** How a card looks now. Each figure eases between 0 and 1. */
export interface CardLook {
  shown: number;
  picked: number;
  hovered: number;
  /** How strongly it is coupled to the picked card. */
  lit: number;
}

export interface HangingCard {
  card: Card;
  look: CardLook;
  at: Vector3;
  /** Half its height. */
  radius: number;
}

/** Half a card's height at the origin, where they crowd, and what it gains by the end of an axis. */
const RADIUS = { centre: 0.105, growth: 0.05 };
/** How far towards the viewer a face is drawn, so that the edges that meet at its position pass behind it. */
const LIFT = 0.3;
/** Between these heights in pixels, the large rank fades from a face. */
const LARGE_RANK_PIXELS = [71, 73] as const;
/** Distances from the camera, between which a card shrinks to nothing. */
const CLEARING = [3, 4.8] as const;
const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const;
/** A face and a large rank for each card. */
const MOST_QUADS = 2 * CARDS.length;

export function positionOf(card: Card, turn: number): Vector3 {
  return vec().copy(projectTo3d(inHypercube(card.position), turn));
}

/** Where a card hangs and how large it is. The four 7s share the origin, so they fan out around it. */
export function hang(card: Card, look: CardLook, turn: number, camera: PerspectiveCamera): HangingCard {
  const { zoom } = projectTo3d(inHypercube(card.position), turn);
  const size = (RADIUS.centre + RADIUS.growth * Math.abs(card.coordinate) * zoom) * zoom;
  const emphasis = Math.max(look.picked, look.hovered * 0.45);
  const at = positionOf(card, turn);
  // A card that would block a close view shrinks out of the way.
  const clear = smoothstep(at.distanceTo(camera.position), ...CLEARING);
  const radius = look.shown * clear * lerp(size, 0.19 + size * 0.7, emphasis);
  if (card.value === CENTER_VALUE) {
    const angle = (card.suitIndex * TURN) / 4;
    at.add(vec(Math.sin(angle) * 0.15, Math.cos(angle) * 0.13).applyQuaternion(camera.quaternion));
  }
  return { card, look, at, radius };
}

const vertexShader = /* glsl */ `
  attribute vec3 finish;
  varying vec2 vUv;
  varying vec3 vFinish;
  void main() {
    vUv = uv;
    vFinish = finish;
    gl_Position = projectionMatrix * vec4(position, 1.);
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D atlas;
  varying vec2 vUv;
  varying vec3 vFinish; // brightness, opacity, distance from the foil's gleam
  void main() {
    vec4 face = texture2D(atlas, vUv, -.5);
    if (face.a < .05) discard;
    float gleam = max(1. - abs(vFinish.z), 0.);
    gl_FragColor = vec4(face.rgb * (vFinish.x + gleam * .5) + gleam * gleam * .07 * face.a, face.a) * vFinish.y;
  }`;

/** Every face in one draw call, from one atlas. */
export class Faces extends Mesh<BufferGeometry, ShaderMaterial> {
  private readonly atlas = Object.assign(new Texture(), { flipY: false, premultiplyAlpha: true });
  private readonly positions = new Float32BufferAttribute(MOST_QUADS * 4 * 3, 3);
  private readonly uvs = new Float32BufferAttribute(MOST_QUADS * 4 * 2, 2);
  private readonly finishes = new Float32BufferAttribute(MOST_QUADS * 4 * 3, 3);

  constructor() {
    super(new BufferGeometry(), new ShaderMaterial({ vertexShader, fragmentShader }));
    // The faces are sorted here, and write depth only to hide the light behind them.
    this.material.setValues({
      uniforms: { atlas: { value: this.atlas } },
      transparent: true,
      premultipliedAlpha: true,
      depthFunc: AlwaysDepth,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.geometry
      .setAttribute("position", this.positions)
      .setAttribute("uv", this.uvs)
      .setAttribute("finish", this.finishes)
      .setIndex(range(MOST_QUADS).flatMap((quad) => [0, 2, 1, 1, 2, 3].map((corner) => quad * 4 + corner)));
    this.frustumCulled = false;
    this.renderOrder = LAYERS.smoke;
  }

  setAtlas(image: HTMLCanvasElement): void {
    Object.assign(this.atlas, { image, needsUpdate: true });
  }

  /** `focalLength` is the height in pixels of one unit at a distance of one. */
  update(cards: readonly HangingCard[], camera: PerspectiveCamera, focalLength: number): void {
    const inView = cards
      .filter(({ radius }) => radius > 0)
      .map((hanging) => {
        const { card, look, at, radius } = hanging;
        const centre = at.clone().applyMatrix4(camera.matrixWorldInverse);
        const lift = LIFT + (card.value === CENTER_VALUE ? 0.3 : 0) + look.picked * 2 + look.hovered * 2.5;
        const shrink = Math.max(0.2, 1 + lift / centre.z);
        return { ...hanging, centre: centre.multiplyScalar(shrink), radius: radius * shrink };
      })
      .sort((first, second) => first.centre.z - second.centre.z);

    let vertex = 0;
    for (const { card, look, centre, radius } of inView) {
      const emphasis = Math.max(look.picked, look.hovered);
      // Cards lean towards the middle of the view, and straighten when they are looked at.
      const lean = (1 - emphasis) / centre.z;
      const tilt = new Euler(centre.y * -lean * 0.8, centre.x * lean * 2 + (1 - look.shown) * 2, 0);
      const brightness = Math.max(emphasis * 1.2, lerp(1, 1.6, look.lit));
      const gleam = (centre.x * 2 - centre.y) / centre.z + camera.quaternion.y * 2;
      const largeRank = 1 - smoothstep((2 * radius * focalLength) / -centre.z, ...LARGE_RANK_PIXELS);
      const quad = (tile: number, opacity: number): void => {
        for (const [across, down] of CORNERS) {
          const corner = vec(((across * 2 - 1) * WIDTH) / HEIGHT, 1 - down * 2).applyEuler(tilt);
          const { x, y, z } = corner.multiplyScalar(radius).add(centre);
          this.positions.setXYZ(vertex, x, y, z);
          this.uvs.setXY(vertex, ...uvOf(tile, across, down));
          this.finishes.setXYZ(vertex++, brightness, opacity, (across + down - 0.6 + gleam) * 2.5);
        }
      };
      quad(faceTile(card), 1);
      if (largeRank > 0) quad(rankTile(card), largeRank);
    }
    this.geometry.setDrawRange(0, (vertex / 4) * 6);
    for (const attribute of [this.positions, this.uvs, this.finishes]) attribute.needsUpdate = true;
  }

  override dispose(): void {
    for (const part of [this.geometry, this.material, this.atlas]) part.dispose();
  }
}
