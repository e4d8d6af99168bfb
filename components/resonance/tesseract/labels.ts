import { at, maxBy, range } from "@/lib/engine/core/list";
import { ACE_VALUE, cardAt, KING_VALUE, SUIT_INFO, SUITS, type Suit } from "@/lib/engine/resonance/cards";
import { PALETTES, SUIT_PATHS } from "@/lib/faces/suits";
import { NIGHT, outline, trace, type Brush, type Spot } from "./brush";
import type { Bead, CardLayout, Size } from "./layout";

type Box = Spot & Size;

interface Label {
  bead: Bead;
  words: string;
  /** Pixels. */
  fontSize: number;
  kind: "card" | "axis" | "pole";
}

const DIRECTIONS = 12;
/** With fewer pixels to the unit there is no room to name the poles. */
const POLES_UNIT = 90;

/** Names the axes and the tagged cards, each where it covers the least. */
export function paintLabels(
  brush: Brush,
  layout: CardLayout,
  tagged: readonly Bead[],
  fontFamily: string,
): void {
  const roomy = layout.unit >= POLES_UNIT;
  const fontSize = roomy ? 13 : 10;
  const beadAt = (suit: Suit, value: number): Bead => at(layout.beads, cardAt(suit, value).index);
  const labels = [
    ...SUITS.flatMap((suit): Label[] => {
      const { axis, poles } = SUIT_INFO[suit];
      const name = axis.toUpperCase();
      const words = roomy && poles[1] !== axis ? `${name} · ${poles[1]}` : name;
      const king: Label = { bead: beadAt(suit, KING_VALUE), words, fontSize, kind: "axis" };
      return roomy
        ? [king, { bead: beadAt(suit, ACE_VALUE), words: poles[0], fontSize: 12, kind: "pole" }]
        : [king];
    }),
    ...runsOf(tagged).map((run) => runLabel(run, fontSize + 1)),
  ];

  const taken: Box[] = [...layout.beads, ...tagged, ...tagged].map(({ x, y, radius }) => ({
    x,
    y,
    width: 2 * radius,
    height: 2 * radius,
  }));
  for (const label of labels) {
    brush.font = `600 ${label.fontSize}px ${fontFamily}`;
    const iconWidth = label.kind === "pole" ? 0 : label.fontSize;
    const size = { width: brush.measureText(label.words).width + iconWidth + 8, height: label.fontSize + 5 };
    const box = freestBox(label, size, layout, taken);
    taken.push(box, box);
    paintLabel(brush, label, box, iconWidth);
  }
}

/** Linked cards lie too close for a tag each, so they share one. */
function runsOf(beads: readonly Bead[]): Bead[][] {
  const runs: Bead[][] = [];
  beads.forEach((bead, index) => {
    const before = beads[index - 1]?.card;
    if (before?.suit === bead.card.suit && before.value + 1 === bead.card.value) runs.at(-1)?.push(bead);
    else runs.push([bead]);
  });
  return runs;
}

function runLabel(run: readonly Bead[], fontSize: number): Label {
  const words = run.map(({ card }) => card.rank).join("·");
  return { bead: at(run, Math.floor(run.length / 2)), words, fontSize, kind: "card" };
}

function overlap(first: Box, second: Box): number {
  const across = (first.width + second.width) / 2 - Math.abs(first.x - second.x);
  const down = (first.height + second.height) / 2 - Math.abs(first.y - second.y);
  return (
    Math.max(0, Math.min(across, first.width, second.width)) *
    Math.max(0, Math.min(down, first.height, second.height))
  );
}

/** Tries places round the bead, preferring near ones that point away from the centre. */
function freestBox({ bead, kind }: Label, size: Size, canvas: Size, taken: readonly Box[]): Box {
  const outwards = Math.atan2(bead.y, bead.x);
  const within = (value: number, room: number): number => Math.max(-room / 2, Math.min(room / 2, value));
  const places = (kind === "card" ? [10, 22, 34] : [4]).flatMap((gap) =>
    range(DIRECTIONS).map((step) => {
      const swing = (step * 2 * Math.PI) / DIRECTIONS;
      const reach = (length: number, share: number): number =>
        (bead.radius + gap) * share + (length / 2) * within(share * 1.5, 2);
      const box = {
        ...size,
        x: within(bead.x + reach(size.width, Math.cos(outwards + swing)), canvas.width - size.width),
        y: within(bead.y + reach(size.height, Math.sin(outwards + swing)), canvas.height - size.height),
      };
      return {
        box,
        cost: taken.reduce((sum, other) => sum + overlap(box, other), gap - 3 * Math.cos(swing)),
      };
    }),
  );
  return maxBy(places, ({ cost }) => -cost).box;
}

function paintLabel(brush: Brush, { bead, words, kind }: Label, box: Box, iconWidth: number): void {
  const { main, light } = PALETTES[bead.card.suit];
  if (kind === "card") {
    const rim = bead.radius / Math.hypot(box.x - bead.x, box.y - bead.y);
    trace(brush, [{ x: bead.x + (box.x - bead.x) * rim, y: bead.y + (box.y - bead.y) * rim }, box]);
    outline(brush, light, 1);
    brush.beginPath();
    brush.roundRect(box.x - box.width / 2, box.y - box.height / 2, box.width, box.height, 4);
    brush.fillStyle = NIGHT;
    brush.fill();
    outline(brush, main, 1);
  }
  // A card reads "7♠" and an axis "♠ TEMPORAL".
  const iconSide = kind === "card" ? 1 : -1;
  const textX = box.x - (iconSide * iconWidth) / 2;
  brush.globalAlpha = 1;
  brush.strokeStyle = NIGHT;
  brush.lineWidth = 3;
  brush.fillStyle = kind === "card" ? "#ffffff" : light;
  brush.strokeText(words, textX, box.y + 1);
  brush.fillText(words, textX, box.y + 1);
  if (iconWidth === 0) return;
  brush.save();
  brush.translate(box.x + iconSide * ((box.width - iconWidth) / 2 - (kind === "card" ? 3 : 1)), box.y);
  brush.scale(iconWidth / 120, iconWidth / 120);
  brush.fillStyle = main;
  brush.fill(new Path2D(SUIT_PATHS[bead.card.suit]));
  brush.restore();
}
