/**
 * Paints lit objects on a square from −50 to 50, with the light at the upper left. Like the card faces they
 * use no filters, which some browsers draw blurred and all draw slowly.
 */
import { range } from "@/lib/engine/core/list";
import {
  linearGradient,
  polar,
  radialGradient,
  stroke,
  tag,
  trim,
  TURN,
  type Point,
  type Stop,
} from "../svg";
import type { Material } from "./materials";
import { oval, polygon } from "./outlines";

/** Markup, back to front. */
export type Drawing = string | readonly Drawing[];

/** How light falls on a surface: a plane, an upright cylinder, a sphere, or the inside of a bowl. */
type Form = "flat" | "round" | "ball" | "hollow";

const UNNAMED = "?";

function markup(drawing: Drawing): string {
  return typeof drawing === "string" ? drawing : drawing.map(markup).join("");
}

/** A gradient or clip travels inside its reference, until `pictureDocument` names it and moves it to the top. */
function reference(definition: string): string {
  return `url(«${definition}»)`;
}

export function pictureDocument(...drawing: Drawing[]): string {
  const ids = new Map<string, string>();
  const body = markup(drawing).replace(/«(.*?)»/g, (_, definition: string) => {
    if (!ids.has(definition)) ids.set(definition, `d${ids.size}`);
    return `#${ids.get(definition)}`;
  });
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: "-50 -50 100 100",
      width: 200,
      height: 200,
      fill: "none",
      "fill-rule": "evenodd",
      "clip-rule": "evenodd",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    tag("defs", {}, ...[...ids].map(([definition, id]) => definition.replace(UNNAMED, id))),
    body,
  );
}

export function transformed(transform: string, ...drawing: Drawing[]): string {
  return tag("g", { transform }, markup(drawing));
}

export function moved(x: number, y: number, scale: number, ...drawing: Drawing[]): string {
  return transformed(`translate(${trim(x)} ${trim(y)}) scale(${trim(scale)})`, drawing);
}

export function turned(degrees: number, ...drawing: Drawing[]): string {
  return transformed(`rotate(${trim(degrees)})`, drawing);
}

/** Drawn on a level surface at height `y`, and so foreshortened. */
export function lying(y: number, squash: number, ...drawing: Drawing[]): string {
  return transformed(`translate(0 ${y}) scale(1 ${squash})`, drawing);
}

export function mirrored(...drawing: Drawing[]): Drawing {
  return [transformed("scale(-1 1)", drawing), drawing];
}

export function around(count: number, draw: (index: number) => Drawing): Drawing {
  return range(count).map((index) => turned((index * 360) / count, draw(index)));
}

export function inside(d: string, ...drawing: Drawing[]): string {
  const clip = tag("clipPath", { id: UNNAMED }, tag("path", { d }));
  return tag("g", { "clip-path": reference(clip) }, markup(drawing));
}

export function flat(d: string, fill: string, opacity = 1): string {
  return tag("path", opacity === 1 ? { d, fill } : { d, fill, opacity });
}

export function dashed(d: string, colour: string, width: number, dashes: string, opacity = 1): string {
  return tag(
    "g",
    { "stroke-dasharray": dashes, "stroke-linecap": "butt" },
    stroke(d, colour, width, opacity),
  );
}

/** A paint that changes from the top left corner toward `[x, y]`. */
export function fade(x: number, y: number, ...stops: Stop[]): string {
  return reference(linearGradient(UNNAMED, [x, y], stops));
}

/** A paint that changes from the centre outward. */
export function bloom(...stops: Stop[]): string {
  return reference(radialGradient(UNNAMED, stops));
}

export function lit({ ink, shade, main, light, pale }: Material, form: Form = "flat"): string {
  switch (form) {
    case "flat":
      return fade(0.7, 1, [0, light], [0.45, main], [1, shade]);
    case "round":
      return fade(1, 0, [0, main], [0.2, pale], [0.32, light], [0.52, main], [0.85, shade], [1, main]);
    case "hollow":
      return fade(1, 0.5, [0, ink], [0.4, shade], [0.85, main], [1, light]);
    case "ball":
      return reference(
        radialGradient(
          UNNAMED,
          [
            [0, pale],
            [0.2, light],
            [0.52, main],
            [0.92, shade],
          ],
          { cx: 0.36, cy: 0.3, r: 0.72 },
        ),
      );
  }
}

export function glow(x: number, y: number, radius: number, colour: string, opacity = 0.8): string {
  return flat(
    oval(x, y, radius),
    bloom([0, colour], [0.4, colour, 0.45], [0.7, colour, 0.12], [1, colour, 0]),
    opacity,
  );
}

/** The shadow under something that stands at height `y`. */
export function ground(y: number, radius: number): string {
  return flat(oval(2, y, radius, radius / 4.5), bloom([0.45, "#000", 0.6], [1, "#000", 0]));
}

export function glint(x: number, y: number, radius: number, colour = "#fff"): Drawing {
  return moved(
    x,
    y,
    radius / 10,
    glow(0, 0, 11, colour, 0.6),
    flat("M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z", "#fff"),
  );
}

/** A reflection on something polished. */
export function shine(d: string, width = 2, opacity = 0.8): string {
  return stroke(d, "#fff", width, opacity);
}

/** A line cut into a surface, whose lower lip catches the light. */
export function groove(d: string, { ink, pale }: Material, width = 1): Drawing {
  return [moved(0.4, 0.6, 1, stroke(d, pale, width, 0.45)), stroke(d, ink, width, 0.7)];
}

/** An outlined, bevelled piece that shades what is behind it. `surface` is painted on it and cut to its shape. */
export function solid(d: string, material: Material, form: Form = "flat", ...surface: Drawing[]): Drawing {
  return [
    moved(1.1, 1.9, 1, flat(d, "#000", 0.32)),
    stroke(d, material.ink, 2),
    flat(d, lit(material, form)),
    inside(
      d,
      surface,
      form === "hollow"
        ? []
        : [
            moved(-1.6, -1.9, 1, stroke(d, material.ink, 4.4, 0.2)),
            moved(0.55, 0.65, 1, stroke(d, material.pale, 1.1, 0.7)),
          ],
    ),
  ];
}

/** A wire, tube or cord along a line. */
export function rod(d: string, { ink, shade, main, light, pale }: Material, width: number): Drawing {
  const toLight = (share: number, colour: string): string => {
    const shift = -width * (1 - share) * 0.24;
    return moved(shift, shift, 1, stroke(d, colour, width * share));
  };
  return [
    stroke(d, ink, width + 1.8),
    stroke(d, shade, width),
    toLight(0.72, main),
    toLight(0.38, light),
    toLight(0.14, pale),
  ];
}

export function ball(x: number, y: number, radius: number, material: Material): Drawing {
  const d = oval(x, y, radius);
  return [
    stroke(d, material.ink, Math.min(2, radius * 0.6)),
    flat(d, lit(material, "ball")),
    flat(oval(x - radius * 0.32, y - radius * 0.42, radius * 0.2, radius * 0.15), "#fff", 0.9),
  ];
}

/** A clear vessel, with `contents` seen through it. */
export function glass(d: string, { ink, main, light, pale }: Material, ...contents: Drawing[]): Drawing {
  return [
    stroke(d, ink, 3, 0.8),
    flat(d, main, 0.2),
    inside(
      d,
      contents,
      flat(d, fade(1, 0.15, [0, pale, 0.4], [0.35, light, 0.05], [0.75, main, 0.05], [1, light, 0.35])),
      stroke(d, light, 5, 0.22),
    ),
    stroke(d, pale, 1.1, 0.9),
  ];
}

/** A cut stone seen from above. */
export function gem(x: number, y: number, radius: number, material: Material, sides = 6): Drawing {
  const { ink, shade, main, light, pale } = material;
  const corner = (reach: number, index: number): Point => polar(reach * radius, (index * TURN) / sides);
  const ring = (reach: number): string => polygon(range(sides).map((index) => corner(reach, index)));
  const facets = range(sides).map((index) => {
    const facing = Math.cos(((index + 0.5) / sides + 0.1) * TURN);
    const tone = facing > 0.75 ? pale : facing > 0 ? light : facing > -0.6 ? main : shade;
    return flat(polygon([[0, 0], corner(1, index), corner(1, index + 1)]), tone);
  });
  return moved(x, y, 1, stroke(ring(1), ink, 1.8), facets, flat(ring(0.55), lit(material)));
}

/** A star whose points each have a lit and a shaded side. */
export function ridgedStar(points: number, outer: number, inner: number, material: Material): Drawing {
  const [x, y] = polar(inner, TURN / points / 2);
  return [
    around(points, () => stroke(`M${-x} ${y}L0 ${-outer}L${x} ${y}`, material.ink, 2)),
    around(points, () => [
      flat(`M0 0L${-x} ${y}L0 ${-outer}Z`, fade(0, 1, [0, material.pale], [1, material.light])),
      flat(`M0 0L${x} ${y}L0 ${-outer}Z`, fade(0, 1, [0, material.main], [1, material.shade])),
    ]),
  ];
}

/** A bolt or thread of light. */
export function beam(d: string, { main, light }: Material, width = 1.4): Drawing {
  return [
    stroke(d, main, width * 6, 0.14),
    stroke(d, main, width * 3.2, 0.35),
    stroke(d, light, width * 1.7),
    stroke(d, "#fff", width * 0.8),
  ];
}
