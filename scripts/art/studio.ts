import {
  CanvasTexture,
  MathUtils,
  PerspectiveCamera,
  type Texture,
  Vector2,
  type Vector3,
  WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import { spotAt } from "@/components/space/framing";
import { glowColor } from "@/components/space/materials";
import type { ZoneId } from "@/components/space/pictures";
import { type SkyLayout, SkyPainter } from "@/components/space/sky/painter";
import { ZONES } from "@/components/space/sky/zones";
import { SpaceScene } from "@/components/space/space-scene";
import { type Backcloth, ClothPainter } from "./backcloth";
import { defocused, develop, type Lens } from "./lens";
import { type Light, lightOf, relight } from "./light";
import { type Place, StillSet } from "./set";

/** A sky, by where its parts appear in the picture. What is not named stays out of sight. */
export interface Sky {
  /** Picks another stretch of the zone's nebula. */
  seed?: number;
  sun?: Place;
  planet?: readonly [...Place, degrees: number];
  lane?: readonly [Place, Place];
  rocks?: number;
}

/** What stands behind everything, and lights it: a zone's sky (null leaves the ground transparent) or a backcloth. */
type Setting = { zone: ZoneId; sky: Sky | null } | { cloth: Backcloth };

export type Still = Setting & {
  /** Whether a glow of the card's colour stands behind the subject. */
  backlit?: boolean;
  /** Replaces parts of the setting's light. */
  light?: Light;
  lens?: Lens;
  fov?: number;
  /** Poses what stands far behind the subject, out of focus. */
  background?(set: StillSet): void;
  pose(set: StillSet): void;
};

export type Picture = Still & {
  path: string;
  width: number;
  height: number;
  fov: number;
  /** Rendered this much larger, then scaled down. */
  oversample: number;
  color?: string;
};

const SUN_OUT_OF_SIGHT: Place = [-0.02, 0];
const PLANET_OUT_OF_SIGHT = [6, 6, 0.1] as const;
/** The time at which every picture is taken; it only sets flickers. */
const MOMENT = 1.3;

function layoutOf(sky: Sky, camera: PerspectiveCamera): SkyLayout {
  const towards = ([across, down]: readonly [...Place, ...number[]]): Vector3 =>
    spotAt(camera, across, down, 1).normalize();
  const {
    sun = SUN_OUT_OF_SIGHT,
    planet = PLANET_OUT_OF_SIGHT,
    lane = [
      [0.1, 0.22],
      [1, 0.62],
    ],
  } = sky;
  return {
    sun: towards(sun),
    sunPower: sky.sun ? 1 : 0,
    planet: towards(planet),
    planetRadius: MathUtils.degToRad(planet[2]),
    lane: [towards(lane[0]), towards(lane[1])],
  };
}

export class Studio {
  private readonly renderer = new WebGLRenderer({ antialias: true, alpha: true });
  private readonly skies = new SkyPainter(this.renderer);
  private readonly cloths = new ClothPainter(this.renderer);
  private lastScene: SpaceScene | undefined;

  /** Returns a PNG in base 64. */
  render(picture: Picture): string {
    const { width, height, fov, oversample, background, lens } = picture;
    const camera = new PerspectiveCamera(fov, width / height, 1, 400);
    const plate = this.paintSetting(picture, camera);
    let behind: Texture | undefined = plate?.texture;
    if (background) {
      this.renderer.setSize(width, height);
      this.shoot(picture, camera, behind, background);
      behind = new CanvasTexture(defocused(this.renderer.domElement));
    }
    this.renderer.setSize(width * oversample, height * oversample);
    this.shoot(picture, camera, behind, (set) => {
      if (picture.backlit) set.backlight();
      picture.pose(set);
    });
    const shot = plate ? develop(this.renderer.domElement, lens) : this.readCutOut();
    plate?.dispose();
    return shot.toDataURL().replace(/^.*,/, "");
  }

  private paintSetting(picture: Picture, camera: PerspectiveCamera): WebGLRenderTarget | null {
    const size = new Vector2(picture.width, picture.height);
    if ("cloth" in picture) return this.cloths.paint(picture.cloth, size);
    const { sky } = picture;
    const zone = ZONES[picture.zone];
    const variant = { ...zone, seed: sky?.seed ?? zone.seed, rocks: sky?.rocks ?? 0 };
    return sky && this.skies.paint(variant, layoutOf(sky, camera), camera, size);
  }

  private shoot(
    picture: Picture,
    camera: PerspectiveCamera,
    behind: Texture | undefined,
    pose: Still["pose"],
  ): void {
    const scene = new SpaceScene(this.renderer);
    if ("cloth" in picture) relight(scene.lighting, lightOf(picture.cloth.tones));
    else scene.lighting.lightFor(ZONES[picture.zone]);
    relight(scene.lighting, picture.light ?? {});

    const reach = spotAt(camera, 1, 0, 1);
    if (behind) scene.backdrop.show(behind, new Vector2(reach.x, reach.y));
    else scene.backdrop.visible = false;

    scene.compose(camera, MOMENT, () =>
      pose(new StillSet(scene, camera, glowColor(picture.color ?? "#fff"))),
    );
    this.renderer.render(scene, camera);
    // Freed one shot late, so that the shaders stay compiled.
    this.lastScene?.dispose();
    this.lastScene = scene;
  }

  /** Glows add light but no alpha, so over a transparent ground each is given as much alpha as it is bright. */
  private readCutOut(): HTMLCanvasElement {
    const gl = this.renderer.getContext();
    const { width, height } = this.renderer.domElement;
    const drawn = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, drawn);
    const image = new ImageData(width, height);
    for (let pixel = 0; pixel < width * height; pixel++) {
      const flipped = ((height - 1 - Math.floor(pixel / width)) * width + (pixel % width)) * 4;
      const [red = 0, green = 0, blue = 0, cover = 0] = drawn.subarray(flipped, flipped + 4);
      const alpha = Math.max(red, green, blue, cover);
      if (alpha > 0)
        image.data.set([(red * 255) / alpha, (green * 255) / alpha, (blue * 255) / alpha, alpha], pixel * 4);
    }
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
    return canvas;
  }
}
