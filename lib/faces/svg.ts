export type Point = readonly [x: number, y: number];

export const WIDTH = 250;
export const HEIGHT = 350;
/** Where the phase ring and the picture inside it are centred. */
export const CENTRE: Point = [125, 180];
export const TURN = 2 * Math.PI;

type Attributes = Record<string, string | number>;

/** Two decimals are finer than any screen shows. The nudge settles ties, which engines' sines break differently. */
export function trim(value: number): number {
  return Math.round(value * 100 + 1e-6) / 100;
}

/** One SVG element. Values are not escaped: they all come from this package. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => ` ${key}="${typeof value === "number" ? trim(value) : value}"`)
    .join("");
  return children.length > 0 ? `<${name}${written}>${children.join("")}</${name}>` : `<${name}${written}/>`;
}

export function placed([x, y]: Point, scale: number, ...children: string[]): string {
  return tag("g", { transform: `translate(${trim(x)} ${trim(y)}) scale(${trim(scale)})` }, ...children);
}

/** Angles run clockwise from twelve o'clock, on a card as on the phase dial. */
export function polar(radius: number, angle: number): Point {
  return [trim(radius * Math.sin(angle)), trim(-radius * Math.cos(angle))];
}

export function polyline(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${trim(x)} ${trim(y)}`).join("L")}`;
}

export function stroke(d: string, colour: string, width: number, opacity = 1): string {
  return tag("path", { d, stroke: colour, "stroke-width": width, "stroke-opacity": opacity });
}

export type Stop = readonly [offset: number, colour: string, opacity?: number];

function stopTags(stops: readonly Stop[]): string[] {
  return stops.map(([offset, colour, opacity = 1]) =>
    tag("stop", { offset, "stop-color": colour, "stop-opacity": opacity }),
  );
}

export function linearGradient(id: string, [x2, y2]: Point, stops: readonly Stop[]): string {
  return tag("linearGradient", { id, x2, y2 }, ...stopTags(stops));
}

export function radialGradient(id: string, stops: readonly Stop[], place: Attributes = {}): string {
  return tag("radialGradient", { id, ...place }, ...stopTags(stops));
}

export function cardDocument(title: string, ...children: string[]): string {
  return tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      width: WIDTH,
      height: HEIGHT,
      role: "img",
      fill: "none",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    tag("title", {}, title),
    ...children,
  );
}
