import {
  type BufferGeometry,
  Euler,
  Group,
  ImageBitmapLoader,
  LinearFilter,
  Mesh,
  Quaternion,
  ShaderMaterial,
  Texture,
} from "three";
import { geometryOf, LAYERS } from "../materials";
import { vec } from "../maths";
import { skyBoxPicture, type ZoneId } from "../pictures";

export const ATLAS = { columns: 3, rows: 2, facePixels: 1280 };
/** Each face is painted a little wider than its quarter turn, so that filtering never reads its neighbour in the atlas. */
export const FACE_REACH = 1.01;

/** How a camera is turned to see each face, in the atlas's reading order. */
export const FACES = [
  [0, 0],
  [0, -1],
  [0, 2],
  [0, 1],
  [1, 0],
  [-1, 0],
].map(([up = 0, left = 0]) =>
  new Quaternion().setFromEuler(new Euler((up * Math.PI) / 2, (left * Math.PI) / 2)),
);

const FADE_SECONDS = 2.2;

const vertexShader = /* glsl */ `
  uniform float zoom;
  varying vec2 vUv;
  void main() {
    vUv = uv;
    gl_Position = (projectionMatrix * vec4(mat3(modelViewMatrix) * position * vec3(zoom, zoom, 1.), 1.)).xyww;
  }`;

const fragmentShader = /* glsl */ `
  uniform sampler2D picture;
  uniform float opacity;
  varying vec2 vUv;
  void main() { gl_FragColor = vec4(texture2D(picture, vUv).rgb, opacity); }`;

function cube(): BufferGeometry {
  const [position, uv]: [number[], number[]] = [[], []];
  FACES.forEach((turn, face) => {
    for (const [x = 0, y = 0] of [
      [-1, -1],
      [1, -1],
      [1, 1],
      [-1, -1],
      [1, 1],
      [-1, 1],
    ]) {
      position.push(...vec(x, y, -1).applyQuaternion(turn));
      uv.push(
        ((face % ATLAS.columns) + 0.5 + x / FACE_REACH / 2) / ATLAS.columns,
        (Math.floor(face / ATLAS.columns) + 0.5 - y / FACE_REACH / 2) / ATLAS.rows,
      );
    }
  });
  return geometryOf({ position, uv });
}

class Sky extends Mesh<BufferGeometry, ShaderMaterial> {
  readonly opacity = { value: 0 };
  private readonly picture: Texture;

  constructor(
    private readonly bitmap: ImageBitmap,
    zoom: number,
  ) {
    super(cube(), new ShaderMaterial({ vertexShader, fragmentShader, depthWrite: false }));
    this.picture = Object.assign(new Texture(bitmap), {
      generateMipmaps: false,
      minFilter: LinearFilter,
      needsUpdate: true,
    });
    this.material.uniforms = {
      picture: { value: this.picture },
      opacity: this.opacity,
      zoom: { value: zoom },
    };
    this.frustumCulled = false;
    this.renderOrder = LAYERS.sky;
  }

  override dispose(): void {
    this.removeFromParent();
    for (const part of [this.geometry, this.material, this.picture]) part.dispose();
    this.bitmap.close();
  }
}

/** A baked sky all round, for one texture read per pixel. A new zone's sky fades in over the last. */
export class SkyBox extends Group {
  private shown: Sky | null = null;
  private arriving: Sky | null = null;

  /** A `zoom` under 1 shows more of the sky than the camera would. */
  constructor(private readonly zoom = 1) {
    super();
  }

  /** Returns a way to stop waiting. Without its picture the sky stays as it was, and all else goes on. */
  enter(zone: ZoneId, onSettled: () => void): () => void {
    let wanted = true;
    const settle = (bitmap?: ImageBitmap): void => {
      if (!wanted) return bitmap?.close();
      if (bitmap) this.receive(new Sky(bitmap, this.zoom));
      onSettled();
    };
    // Decoded off the main thread, so that crossing a border doesn't stall the ship.
    new ImageBitmapLoader().load(skyBoxPicture(zone), settle, undefined, () => settle());
    return () => {
      wanted = false;
    };
  }

  fade(seconds: number): void {
    const { arriving } = this;
    if (!arriving) return;
    arriving.opacity.value = Math.min(1, arriving.opacity.value + seconds / FADE_SECONDS);
    if (arriving.opacity.value < 1) return;
    this.shown?.dispose();
    Object.assign(arriving.material, { transparent: false });
    [this.shown, this.arriving] = [arriving, null];
  }

  override dispose(): void {
    for (const sky of [this.shown, this.arriving]) sky?.dispose();
  }

  private receive(sky: Sky): void {
    this.fade(Infinity);
    sky.material.transparent = true;
    this.arriving = sky;
    this.add(sky);
    if (!this.shown) this.fade(Infinity);
  }
}
