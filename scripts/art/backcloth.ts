import {
  Camera,
  MathUtils,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { glowColor, uniformsOf } from "@/components/space/materials";
import { CLOTH_VERTEX, clothFragment, PATTERNS } from "./backcloth-shaders";
import type { Place } from "./set";
import type { Tones } from "./tones";

/** A painted ground for a square picture, in place of a zone's sky. */
export interface Backcloth {
  pattern: keyof typeof PATTERNS;
  tones: Tones;
  /** Where the pattern is centred, and its radius as a share of the picture. */
  at: readonly [...Place, size: number];
  /** Degrees clockwise. */
  lean?: number;
}

export class ClothPainter {
  private readonly screen = new PlaneGeometry(2, 2);
  private readonly materials = new Map<string, ShaderMaterial>();
  private readonly look = uniformsOf({
    centre: new Vector2(),
    size: 1,
    lean: 0,
    deep: glowColor("#000"),
    middle: glowColor("#000"),
    bright: glowColor("#000"),
  });

  constructor(private readonly renderer: WebGLRenderer) {}

  /** The caller disposes of the result. */
  paint(
    { pattern, tones, at: [across, down, size], lean = 0 }: Backcloth,
    pixels: Vector2,
  ): WebGLRenderTarget {
    const { look, renderer } = this;
    look.centre.value.set(across, 1 - down);
    look.size.value = size;
    look.lean.value = MathUtils.degToRad(lean);
    look.deep.value = glowColor(tones[0]);
    look.middle.value = glowColor(tones[1]);
    look.bright.value = glowColor(tones[2]);
    const material =
      this.materials.get(pattern) ??
      new ShaderMaterial({
        uniforms: look,
        vertexShader: CLOTH_VERTEX,
        fragmentShader: clothFragment(PATTERNS[pattern]),
      });
    this.materials.set(pattern, material);

    const cloth = new WebGLRenderTarget(pixels.x, pixels.y, { depthBuffer: false });
    renderer.setRenderTarget(cloth);
    renderer.render(Object.assign(new Mesh(this.screen, material), { frustumCulled: false }), new Camera());
    renderer.setRenderTarget(null);
    return cloth;
  }
}
