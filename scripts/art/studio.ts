import { MathUtils, PerspectiveCamera, Vector2, type Vector3, WebGLRenderer } from "three";
import { spotAt } from "@/components/space/framing";
import { glowColor } from "@/components/space/materials";
import type { ZoneId } from "@/components/space/pictures";
import { type SkyLayout, SkyPainter } from "@/components/space/sky/painter";
import { ZONES } from "@/components/space/sky/zones";
import { SpaceScene } from "@/components/space/space-scene";
import { StillSet } from "./set";

type Place = readonly [across: number, down: number];

/** A sky, by where its parts appear in the picture. What is not named stays out of sight. */
export interface Sky {
  /** Picks another stretch of the zone's nebula. */
  seed?: number;
  sun?: Place;
  planet?: readonly [...Place, degrees: number];
  lane?: readonly [Place, Place];
  rocks?: number;
}

export interface Still {
  zone: ZoneId;
  /** Null leaves the ground transparent. */
  sky: Sky | null;
  /** Whether a glow of the card's colour stands behind the subject. */
  backlit?: boolean;
  pose(set: StillSet): void;
}

export interface Picture extends Still {
  path: string;
  width: number;
  height: number;
  fov: number;
  /** Rendered this much larger, then scaled down. */
  oversample: number;
  color?: string;
}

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

  /** Returns a PNG in base 64. */
  render(picture: Picture): string {
    const { renderer } = this;
    const { width, height, fov, oversample, sky } = picture;
    const camera = new PerspectiveCamera(fov, width / height, 1, 400);
    const scene = new SpaceScene(renderer);
    const zone = ZONES[picture.zone];
    renderer.setSize(width * oversample, height * oversample);
    scene.lighting.lightFor(zone);

    const painter = new SkyPainter(renderer);
    const variant = { ...zone, seed: sky?.seed ?? zone.seed, rocks: sky?.rocks ?? 0 };
    const plate = sky && painter.paint(variant, layoutOf(sky, camera), camera, new Vector2(width, height));
    const reach = spotAt(camera, 1, 0, 1);
    if (plate) scene.backdrop.show(plate.texture, new Vector2(reach.x, reach.y));
    else scene.backdrop.visible = false;

    const set = new StillSet(scene, camera, glowColor(picture.color ?? "#fff"));
    scene.compose(camera, MOMENT, () => {
      if (picture.backlit) set.backlight();
      picture.pose(set);
    });
    renderer.render(scene, camera);
    const png = this.readPng();
    for (const spent of [scene, painter, plate]) spent?.dispose();
    return png;
  }

  /** Glows add light but no alpha, so over a transparent ground each is given as much alpha as it is bright. */
  private readPng(): string {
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
    return canvas.toDataURL().replace(/^.*,/, "");
  }
}
