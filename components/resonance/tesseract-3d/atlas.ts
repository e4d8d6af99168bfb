import { type Card, CARDS, RANKS } from "@/lib/engine/resonance/cards";
import { text } from "@/lib/faces/lettering";
import { cardDocument, HEIGHT, tag, WIDTH } from "@/lib/faces/svg";
import { faceUrl } from "@/lib/faces/url";

/** Each tile is a card's size, with a gap so that filtering never reads its neighbour. */
const CELL = { width: WIDTH + 6, height: HEIGHT + 6 };
const COLUMNS = 11;
const SIZE = {
  width: COLUMNS * CELL.width,
  height: Math.ceil((CARDS.length + RANKS.length) / COLUMNS) * CELL.height,
};

export const faceTile = (card: Card): number => card.index;
/** A rank large enough to read on a distant card. It is laid over the face. */
export const rankTile = (card: Card): number => CARDS.length + card.value - 1;

function cornerOf(tile: number): [x: number, y: number] {
  return [(tile % COLUMNS) * CELL.width + 3, Math.floor(tile / COLUMNS) * CELL.height + 3];
}

/** The texture coordinates of a point in a tile, given in shares from its top left. */
export function uvOf(tile: number, across: number, down: number): [u: number, v: number] {
  const [x, y] = cornerOf(tile);
  return [(x + across * WIDTH) / SIZE.width, (y + down * HEIGHT) / SIZE.height];
}

function rankUrl(rank: string): string {
  const svg = cardDocument(
    rank,
    tag("rect", {
      x: 12,
      y: 12,
      width: rank.length > 1 ? 150 : 116,
      height: 146,
      rx: 18,
      fill: "#05070f",
      opacity: 0.85,
    }),
    text(rank, { x: 36, y: 33, height: 104, anchor: 0, colour: "#fff", weight: 5.6 }),
  );
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Paints the 52 faces and the 13 ranks on one canvas. */
export async function paintAtlas(): Promise<HTMLCanvasElement> {
  const canvas = Object.assign(document.createElement("canvas"), SIZE);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("There is no canvas to paint the faces on");
  const sources = [...CARDS.map(({ id }) => faceUrl(id)), ...RANKS.map(rankUrl)];
  // One at a time, so that the page answers in between.
  for (const [tile, src] of sources.entries()) {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    context.drawImage(image, ...cornerOf(tile));
  }
  return canvas;
}
