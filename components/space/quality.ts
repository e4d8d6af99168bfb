import type { Settings } from "@/lib/stores/settings";

export type Quality = Exclude<Settings["quality"], "auto">;
export type CanvasQuality = Exclude<Quality, "off">;

interface QualityProfile {
  antialias: boolean;
  /** The most pixels that a frame may have; a larger window is drawn smaller and stretched. */
  pixels: number;
  /** The share of their particles that effects draw. */
  density: number;
  /** The pause between frames while nothing but drift moves, which leaves the processor to the HUD. */
  restMs: number;
}

export const PROFILES: Record<CanvasQuality, QualityProfile> = {
  high: { antialias: true, pixels: 3840 * 2160, density: 1, restMs: 0 },
  low: { antialias: false, pixels: 1366 * 768, density: 0.6, restMs: 45 },
};

const SHARPEST_RATIO = 2;

/** Canvas pixels to one CSS pixel. A phone's small window stays sharp even on `low`. */
export function pixelRatioFor(quality: CanvasQuality, windowArea: number, deviceRatio: number): number {
  return Math.min(deviceRatio, SHARPEST_RATIO, Math.sqrt(PROFILES[quality].pixels / windowArea));
}

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** `renderer` is the name that WebGL 2 gives its device, or null where there is none. */
export function chooseQuality(
  setting: Settings["quality"],
  renderer: string | null,
  struggling: boolean,
): Quality {
  if (renderer === null) return "off";
  if (setting !== "auto") return setting;
  return struggling || SOFTWARE_RENDERERS.test(renderer) ? "low" : "high";
}

function probeRenderer(): string | null {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return null;
  const name = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  const renderer = String(gl.getParameter(name));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return renderer;
}

let probed: { renderer: string | null } | undefined;

export function rendererName(): string | null {
  probed ??= { renderer: probeRenderer() };
  return probed.renderer;
}
