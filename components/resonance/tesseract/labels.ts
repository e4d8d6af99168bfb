import { at, maxBy, range } from "@/lib/engine/core/list";
import { ACE_VALUE, cardAt, KING_VALUE, SUIT_INFO, SUITS, type Suit } from "@/lib/engine/resonance/cards";
import { PALETTES, SUIT_PATHS } from "@/lib/faces/suits";
import type { Marker, CardLayout, Size } from "./layout";
import { NIGHT, outline, trace, type Context2d, type Point } from "./shapes";

type Box = Point & Size;

interface Label {
  marker: Marker;
  words: string;
  /** Pixels. */
  fontSize: number;
  kind: "card" | "axis" | "pole";
}

const DIRECTIONS = 12;
/** With fewer pixels to the unit there is no room to name the poles. */
const POLES_UNIT = 90;
/** On a narrower canvas the axes' names would hide the picture. */
const AXES_WIDTH = 150;

/** Names the axes and the tagged cards, each where it covers the least. */
export function paintLabels(
  ctx: Context2d,
  layout: CardLayout,
  tagged: readonly Marker[],
  fontFamily: string,
): void {
  const roomy = layout.unit >= POLES_UNIT;
  const fontSize = roomy ? 13 : 10;
  const markerAt = (suit: Suit, value: number): Marker => at(layout.markers, cardAt(suit, value).index);
  const labels = [
    ...(layout.width < AXES_WIDTH ? [] : SUITS).flatMap((suit): Label[] => {
      const { axis, poles } = SUIT_INFO[suit];
      const name = axis.toUpperCase();
      const words = roomy && poles[1] !== axis ? `${name} · ${poles[1]}` : name;
      const king: Label = { marker: markerAt(suit, KING_VALUE), words, fontSize, kind: "axis" };
      return roomy
        ? [king, { marker: markerAt(suit, ACE_VALUE), words: poles[0], fontSize: 12, kind: "pole" }]
        : [king];
    }),
    ...runsOf(tagged).map((run) => runLabel(run, fontSize + 1)),
  ];

  const taken: Box[] = [...layout.markers, ...tagged, ...tagged].map(({ x, y, radius }) => ({
    x,
    y,
    width: 2 * radius,
    height: 2 * radius,
  }));
  for (const label of labels) {
    ctx.font = `600 ${label.fontSize}px ${fontFamily}`;
    const iconWidth = label.kind === "pole" ? 0 : label.fontSize;
    const size = { width: ctx.measureText(label.words).width + iconWidth + 8, height: label.fontSize + 5 };
    const box = freestBox(label, size, layout, taken);
    taken.push(box, box);
    paintLabel(ctx, label, box, iconWidth);
  }
}

/** Linked cards lie too close for a tag each, so they share one. */
function runsOf(markers: readonly Marker[]): Marker[][] {
  const runs: Marker[][] = [];
  markers.forEach((marker, index) => {
    const before = markers[index - 1]?.card;
    if (before?.suit === marker.card.suit && before.value + 1 === marker.card.value)
      runs.at(-1)?.push(marker);
    else runs.push([marker]);
  });
  return runs;
}

function runLabel(run: readonly Marker[], fontSize: number): Label {
  const words = run.map(({ card }) => card.rank).join("·");
  return { marker: at(run, Math.floor(run.length / 2)), words, fontSize, kind: "card" };
}

function overlap(first: Box, second: Box): number {
  const across = (first.width + second.width) / 2 - Math.abs(first.x - second.x);
  const down = (first.height + second.height) / 2 - Math.abs(first.y - second.y);
  return (
    Math.max(0, Math.min(across, first.width, second.width)) *
    Math.max(0, Math.min(down, first.height, second.height))
  );
}

/** Tries places round the marker, preferring near ones that point away from the centre. */
function freestBox({ marker, kind }: Label, size: Size, canvas: Size, taken: readonly Box[]): Box {
  const outwards = Math.atan2(marker.y, marker.x);
  const within = (value: number, room: number): number => Math.max(-room / 2, Math.min(room / 2, value));
  const places = (kind === "card" ? [10, 22, 34] : [4]).flatMap((gap) =>
    range(DIRECTIONS).map((step) => {
      const swing = (step * 2 * Math.PI) / DIRECTIONS;
      const reach = (length: number, share: number): number =>
        (marker.radius + gap) * share + (length / 2) * within(share * 1.5, 2);
      const box = {
        ...size,
        x: within(marker.x + reach(size.width, Math.cos(outwards + swing)), canvas.width - size.width),
        y: within(marker.y + reach(size.height, Math.sin(outwards + swing)), canvas.height - size.height),
      };
      return {
        box,
        cost: taken.reduce((sum, other) => sum + overlap(box, other), gap - 3 * Math.cos(swing)),
      };
    }),
  );
  return maxBy(places, ({ cost }) => -cost).box;
}

function paintLabel(ctx: Context2d, { marker, words, kind }: Label, box: Box, iconWidth: number): void {
  const { main, light } = PALETTES[marker.card.suit];
  if (kind === "card") {
    const rim = marker.radius / Math.hypot(box.x - marker.x, box.y - marker.y);
    trace(ctx, [{ x: marker.x + (box.x - marker.x) * rim, y: marker.y + (box.y - marker.y) * rim }, box]);
    outline(ctx, light, 1);
    ctx.beginPath();
    ctx.roundRect(box.x - box.width / 2, box.y - box.height / 2, box.width, box.height, 4);
    ctx.fillStyle = NIGHT;
    ctx.fill();
    outline(ctx, main, 1);
  }
  // A card reads "7♠" and an axis "♠ TEMPORAL".
  const iconSide = kind === "card" ? 1 : -1;
  const textX = box.x - (iconSide * iconWidth) / 2;
  ctx.globalAlpha = 1;
  ctx.strokeStyle = NIGHT;
  ctx.lineWidth = 3;
  ctx.fillStyle = kind === "card" ? "#ffffff" : light;
  ctx.strokeText(words, textX, box.y + 1);
  ctx.fillText(words, textX, box.y + 1);
  if (iconWidth === 0) return;
  ctx.save();
  ctx.translate(box.x + iconSide * ((box.width - iconWidth) / 2 - (kind === "card" ? 3 : 1)), box.y);
  ctx.scale(iconWidth / 120, iconWidth / 120);
  ctx.fillStyle = main;
  ctx.fill(new Path2D(SUIT_PATHS[marker.card.suit]));
  ctx.restore();
}
