import { Color } from "three";

export type Detail = "armour" | "vent" | "machinery" | "windows";

export interface Finish {
  color: Color;
  /** From 0 for soot to 1 for polished metal; `GLASS` marks a canopy. */
  gloss: number;
  /** Above 0 the surface shines by itself and ignores the lights. */
  emit: number;
  takesLivery: boolean;
  /** Whether big faces are cut into panels, with seams drawn between them. */
  panelled: boolean;
  detail?: Detail;
}

export const GLASS = 2.5;

/** A craft's paint colours. */
export interface Scheme {
  base: string;
  accent: string;
  glow: string;
  glass: string;
}

export type Palette = Record<
  | "base"
  | "basePlate"
  | "baseVent"
  | "accent"
  | "accentPlate"
  | "dark"
  | "darkVent"
  | "machinery"
  | "windows"
  | "metal"
  | "metalPlate"
  | "barrel"
  | "black"
  | "glass"
  | "light"
  | "throat"
  | "core"
  | "cabin",
  Finish
>;

function finish(color: string, traits: Partial<Finish> = {}): Finish {
  return { color: new Color(color), gloss: 0.35, emit: 0, takesLivery: false, panelled: true, ...traits };
}

function shining(color: string, emit: number): Finish {
  return finish(color, { emit, panelled: false });
}

export function createPalette(scheme: Scheme): Palette {
  const base = finish(scheme.base, { takesLivery: true, gloss: 0.55 });
  const accent = finish(scheme.accent, { takesLivery: true, gloss: 0.7 });
  const dark = finish("#2c313b");
  const metal = finish("#646c7a", { gloss: 1 });
  return {
    base,
    basePlate: { ...base, detail: "armour" },
    baseVent: { ...base, detail: "vent" },
    accent,
    accentPlate: { ...accent, detail: "armour" },
    dark,
    darkVent: { ...dark, detail: "vent" },
    machinery: { ...dark, detail: "machinery" },
    windows: { ...dark, detail: "windows" },
    metal,
    metalPlate: { ...metal, detail: "armour" },
    barrel: { ...metal, panelled: false },
    black: finish("#08090c", { gloss: 0, panelled: false }),
    glass: finish(scheme.glass, { gloss: GLASS, panelled: false }),
    light: shining(scheme.glow, 2.2),
    throat: shining(scheme.glow, 0.55),
    core: shining("#ffffff", 4),
    cabin: shining("#ffc27a", 1.7),
  };
}
