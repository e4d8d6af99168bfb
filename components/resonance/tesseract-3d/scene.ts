import { Group, MathUtils, type PerspectiveCamera } from "three";
import { Pen } from "@/components/space/effects/pen";
import { Lighting } from "@/components/space/materials";
import { clamp01, lerp, vec } from "@/components/space/maths";
import { SkyBox } from "@/components/space/sky/sky-box";
import { at } from "@/lib/engine/core/list";
import { type Card, type CardId, cardOf, CARDS } from "@/lib/engine/resonance/cards";
import { coupling, distance, STRONG_COUPLING, WEAK_COUPLING } from "@/lib/engine/resonance/coupling";
import type { CardLayout, Size } from "../tesseract/layout";
import type { Highlights } from "../tesseract/paint";
import { HOME_POSE, type Pose } from "../tesseract/projection";
import { paintAtlas } from "./atlas";
import { type CardLook, Faces, hang, positionOf } from "./cards";
import { Hypercube } from "./hypercube";
import { drawAxes, drawCouplings, drawHalo, drawSurroundings } from "./lights";

/** From the camera to what it looks at. */
const DISTANCE = { whole: 11, zoomed: 4.6 };
/** The least that the camera sees on each side of the origin, across and up, and more as it looks from above or below. */
const FRAME = { across: 2.1, up: 1.98, pitched: 0.9 };
/** The camera's view is narrow, so the sky is shrunk to show more of it. */
const SKY_ZOOM = 0.34;
const EASE_PER_SECOND = 9;
/** Light spreads from a picked card at this distance a second, until it has passed the farthest card. */
const SPREAD = { speed: 1.7, end: 2 };

/** The tesseract in 3D, outside React: sky, glass, faces and light, in five draw calls. */
export class TesseractScene extends Group {
  /** What the camera orbits. */
  readonly focus = vec();
  /** Something has not yet come to rest, so another frame is needed. */
  moving = false;

  private readonly sky = new SkyBox(SKY_ZOOM);
  private readonly lighting = new Lighting();
  /** Drawn before the faces, so that no glow washes them out. */
  private readonly backlight = Object.assign(new Pen(this.lighting), { renderOrder: -1 });
  /** Drawn after the faces, and hidden by those that are nearer. */
  private readonly edges = Object.assign(new Pen(this.lighting), { renderOrder: 1 });
  private readonly hypercube = Object.assign(new Hypercube(), { renderOrder: -2 });
  private readonly faces = new Faces();
  private readonly looks = CARDS.map((): CardLook => ({ shown: 0, picked: 0, hovered: 0, lit: 0 }));
  private picked: CardId | null = null;
  /** How far the light from the picked card has spread. */
  private reach = 0;
  private zoom = 0;

  constructor() {
    super();
    // At first the sun and the planet stand on either side of the tesseract.
    this.sky.rotation.set(-HOME_POSE.pitch, HOME_POSE.yaw + 0.16, -0.1, "YXZ");
    this.add(this.sky, this.hypercube, this.backlight, this.faces, this.edges);
  }

  /** Loads the sky and paints the faces. Returns a way to stop waiting. */
  load(onReady: () => void, onFailure: (error: Error) => void): () => void {
    let stop = (): void => {};
    const sky = new Promise<void>((resolve) => (stop = this.sky.enter("rift", resolve)));
    Promise.all([paintAtlas(), sky]).then(([atlas]) => {
      this.faces.setAtlas(atlas);
      onReady();
    }, onFailure);
    return stop;
  }

  /** Eases every card towards its state. With `Infinity` seconds they arrive at once. */
  advance({ selected: [picked], hovered, available }: Highlights, zoomed: boolean, elapsed: number): void {
    if (!picked) return;
    // The time before a movement's first frame was spent at rest.
    const seconds = this.moving || elapsed === Infinity ? elapsed : 0;
    if (picked !== this.picked) this.reach = 0;
    this.picked = picked;
    this.reach = Math.min(SPREAD.end, this.reach + seconds * SPREAD.speed);
    this.moving = this.reach < SPREAD.end;

    const ease = (value: number, goal: number | boolean): number => {
      const next = MathUtils.damp(value, Number(goal), EASE_PER_SECOND, seconds);
      if (Math.abs(next - Number(goal)) < 0.004) return Number(goal);
      this.moving = true;
      return next;
    };
    this.zoom = ease(this.zoom, zoomed);
    for (const { id, index } of CARDS) {
      const look = at(this.looks, index);
      const strength = (coupling(picked, id) - WEAK_COUPLING) / (STRONG_COUPLING - WEAK_COUPLING);
      look.shown = ease(look.shown, id === picked || available.includes(id));
      look.picked = ease(look.picked, id === picked);
      look.hovered = ease(look.hovered, id === hovered);
      look.lit = ease(look.lit, distance(picked, id) <= this.reach ? clamp01(strength) : 0);
    }
  }

  /** Places the camera for a pose, with the whole tesseract in view or close to the picked card. */
  aim(camera: PerspectiveCamera, { yaw, pitch, turn }: Pose, { width, height }: Size): void {
    this.focus.set(0, 0, 0);
    for (const card of CARDS)
      this.focus.addScaledVector(positionOf(card, turn), this.lookOf(card).picked * this.zoom);
    const range = lerp(DISTANCE.whole, DISTANCE.zoomed, this.zoom);
    camera.position.setFromSphericalCoords(range, Math.PI / 2 - pitch, yaw).add(this.focus);
    camera.lookAt(this.focus);
    const reachUp =
      Math.max(
        FRAME.up + FRAME.pitched * Math.min(0.4, Math.sin(pitch) ** 2 * 2),
        (FRAME.across * height) / width,
      ) / DISTANCE.whole;
    camera.fov = MathUtils.radToDeg(2 * Math.atan(reachUp));
    camera.updateProjectionMatrix();
  }

  /** Prepares a frame, and says where each card falls on the screen. */
  draw(camera: PerspectiveCamera, turn: number, size: Size): CardLayout {
    const pen = this.backlight;
    pen.begin(camera, 0);
    const cards = CARDS.map((card) => hang(card, this.lookOf(card), turn, camera));
    drawSurroundings(pen, turn);
    drawAxes(pen, turn);
    for (const card of cards) drawHalo(pen, card);
    if (this.picked)
      drawCouplings(pen, camera.position, at(cards, cardOf(this.picked).index), cards, this.reach);
    pen.end();
    this.edges.begin(camera, 0);
    this.hypercube.draw(this.edges, turn, camera.position);
    this.edges.end();

    const focalLength = size.height / 2 / Math.tan(MathUtils.degToRad(camera.fov / 2));
    this.faces.update(cards, camera, focalLength);
    const markers = cards.map(({ card, at: position, radius }) => {
      const { x, y, z } = position.clone().applyMatrix4(camera.matrixWorldInverse);
      const zoom = focalLength / Math.max(camera.near, -z);
      return { card, x: x * zoom, y: -y * zoom, radius: radius * zoom, zoom };
    });
    return { width: size.width, height: size.height, unit: focalLength / DISTANCE.whole, markers };
  }

  override dispose(): void {
    for (const part of [this.sky, this.hypercube, this.backlight, this.faces, this.edges]) part.dispose();
  }

  private lookOf(card: Card): CardLook {
    return at(this.looks, card.index);
  }
}
