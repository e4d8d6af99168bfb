import { MathUtils, PerspectiveCamera, Vector2, WebGLRenderer } from "three";
import { SKY_LAYOUTS, towards } from "@/components/flight/scene/sector-scene";
import { skyBoxPicture, ZONE_IDS, type ZoneId } from "@/components/space/pictures";
import { fovOf } from "@/components/space/sky/backdrop";
import { SkyPainter } from "@/components/space/sky/painter";
import { ATLAS, FACE_REACH, FACES } from "@/components/space/sky/sky-box";
import { ZONES } from "@/components/space/sky/zones";

function paintAtlas(zone: ZoneId): { png: string; width: number; height: number } {
  const { columns, rows, facePixels: size } = ATLAS;
  const { sun, planet, planetDegrees, lane } = SKY_LAYOUTS[zone];
  const layout = {
    sun: towards(sun),
    sunPower: 1,
    planet: towards(planet),
    planetRadius: MathUtils.degToRad(planetDegrees),
    lane: [towards(sun), towards(lane)] as const,
  };
  const renderer = new WebGLRenderer();
  const painter = new SkyPainter(renderer);
  const camera = new PerspectiveCamera(fovOf(FACE_REACH), 1, 1, 400);
  const [width, height] = [columns * size, rows * size];
  const atlas = Object.assign(document.createElement("canvas"), { width, height });
  const brush = atlas.getContext("2d", { willReadFrequently: true });

  FACES.forEach((turn, face) => {
    camera.quaternion.copy(turn);
    // The sector has real rocks, so none are painted on its sky.
    const painted = painter.paint({ ...ZONES[zone], rocks: 0 }, layout, camera, new Vector2(size, size));
    const upsideDown = new Uint8Array(size * size * 4);
    renderer.readRenderTargetPixels(painted, 0, 0, size, size, upsideDown);
    painted.dispose();
    const image = new ImageData(size, size);
    for (let row = 0; row < size; row++) {
      image.data.set(upsideDown.subarray(row * size * 4, (row + 1) * size * 4), (size - 1 - row) * size * 4);
    }
    brush?.putImageData(image, (face % columns) * size, Math.floor(face / columns) * size);
  });
  painter.dispose();
  renderer.dispose();
  return { png: atlas.toDataURL().replace(/^.*,/, ""), width, height };
}

/** Free Flight's skies, by path. */
export const SECTOR_SKIES = new Map(ZONE_IDS.map((zone) => [skyBoxPicture(zone), () => paintAtlas(zone)]));
