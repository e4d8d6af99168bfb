import { range } from "@/lib/engine/core/list";
import { createRng, random } from "@/lib/engine/core/rng";
import { tesseractPath } from "../marks";
import { stroke } from "../svg";
import { around, bloom, fade, flat, gem, glow, inside, moved, solid, type Drawing } from "./brush";
import { AZURE, GOLD, JADE, SILVER, VIOLET, type Material } from "./materials";
import { box, oval, spokes } from "./outlines";

/** Each is the light behind the object, the middle distance and the corners. */
const SKIES = {
  night: ["#5f86e8", "#1d2c6e", "#080c26"],
  sea: ["#3cc4d6", "#0d5068", "#041622"],
  forest: ["#55c48a", "#12503c", "#041612"],
  moss: ["#a9bf55", "#39481a", "#0e1407"],
  dusk: ["#a874f0", "#40207a", "#100726"],
  wine: ["#e85c94", "#641844", "#1a0516"],
  ember: ["#f07a3c", "#6e2014", "#1c0608"],
  dawn: ["#ffc978", "#8a4a2c", "#24101c"],
  slate: ["#8fa6c4", "#2c3a54", "#0b101c"],
} as const;

const PATTERNS = {
  rays: (colour) => around(14, () => flat("M0 0L-8-72H8Z", colour, 0.16)),
  rings: (colour) =>
    range(6).map((ring) => stroke(oval(0, 0, 22 + ring * 8), colour, 2.6 - ring * 0.35, 0.24)),
  waves: (colour) =>
    range(10).map((row) =>
      stroke(`M-60 ${row * 11 - 50}q10-7 20 0t20 0t20 0t20 0t20 0t20 0`, colour, 1.2, 0.24),
    ),
  lattice: (colour) =>
    range(13).map((i) => stroke(`M${i * 16 - 146}-50l100 100m0-100l-100 100`, colour, 0.7, 0.26)),
  dial: (colour) => [
    stroke(oval(0, 0, 37) + oval(0, 0, 46) + spokes(48, 43, 46), colour, 0.7, 0.4),
    stroke(spokes(12, 37, 70), colour, 1, 0.3),
  ],
  arch: (colour) =>
    [0.7, 1, 1.3].map((size) =>
      moved(
        0,
        4,
        size,
        flat("M-32 70V-10a32 32 0 0 1 64 0V70Z", colour, 0.12),
        stroke("M-32 70V-10a32 32 0 0 1 64 0V70", colour, 0.7, 0.3),
      ),
    ),
  hills: (colour) => [
    flat("M-50 8Q-30-8-8 6T50-2V50H-50Z", colour, 0.18),
    flat("M-50 26Q-20 10 10 22T50 16V50H-50Z", "#000", 0.28),
  ],
  tesseract: (colour) => stroke(tesseractPath(54), colour, 0.8, 0.34),
  stars: (colour) => [glow(-24, 20, 34, colour, 0.4), glow(26, -24, 30, colour, 0.4)],
} satisfies Record<string, (colour: string) => Drawing>;

export interface RelicArt {
  sky: keyof typeof SKIES;
  pattern: keyof typeof PATTERNS;
  object: Drawing;
}

export function relic(sky: RelicArt["sky"], pattern: RelicArt["pattern"], ...object: Drawing[]): RelicArt {
  return { sky, pattern, object };
}

const CORNER = "M-48.5-30V-38.5a10 10 0 0 1 10-10H-30L-35-43.5Q-42-42-43.5-35Z";

/** The corners differ as well as the colour, for those who can't tell the colours apart. */
const RIMS: Record<string, { metal: Material; corner: Drawing }> = {
  rare: { metal: AZURE, corner: solid(CORNER, AZURE) },
  singular: { metal: GOLD, corner: [solid(CORNER, GOLD), gem(-41.5, -41.5, 5.2, VIOLET, 4)] },
  faction: { metal: JADE, corner: gem(0, -45.5, 3.8, JADE, 4) },
};

function motes(seed: string, count: number, colour: string): Drawing {
  const rng = createRng(seed);
  const place = (): number => random(rng) * 88 - 44;
  return range(count).map(() =>
    flat(oval(place(), place(), 0.3 + random(rng) * 0.55), colour, 0.3 + random(rng) * 0.6),
  );
}

/** An object before its backdrop, inside the rim of its grade. */
export function relicTile(id: string, grade: string, { sky, pattern, object }: RelicArt): Drawing {
  const [near, middle, far] = SKIES[sky];
  const { metal, corner } = RIMS[grade] ?? { metal: SILVER, corner: [] };
  const edge = box(-48, -48, 96, 96, 10);
  return [
    inside(
      edge,
      flat(edge, middle),
      glow(-4, -6, 54, near, 0.75),
      PATTERNS[pattern](near),
      flat(oval(0, -3, 70), bloom([0.35, far, 0], [0.95, far, 0.95])),
      motes(id, pattern === "stars" ? 46 : 12, "#fff"),
      object,
    ),
    stroke(box(-46, -46, 92, 92, 8), far, 1.6, 0.8),
    stroke(edge, metal.ink, 4),
    stroke(
      edge,
      fade(
        1,
        1,
        [0, metal.pale],
        [0.2, metal.light],
        [0.5, metal.main],
        [0.65, metal.light],
        [1, metal.shade],
      ),
      grade in RIMS ? 3 : 2,
    ),
    around(4, () => corner),
  ];
}
