import { type Random, seededRng } from "../maths";
import type { Detail, Finish, Palette } from "./finish";
import { centreOf, crop, inset, type Quad, sizeOf } from "./quad";
import type { Surface } from "./surface";

const PANEL_WIDTH = 1;
const PANEL_HEIGHT = 1.15;
const SLAT_PITCH = 0.17;
const WINDOW_PITCH = 0.19;

interface Panel {
  quad: Quad;
  width: number;
  height: number;
  finish: Finish;
  tone: number;
  roll: Random;
}

const DRESSINGS: Record<Detail, (surface: Surface, panel: Panel, palette: Palette) => void> = {
  armour(surface, { quad, width, height, finish, tone, roll }, { metal }) {
    const plate = inset(quad, 0.015 / width, 0.02 / height);
    const top = surface.slab(plate, 0.05 + roll() * 0.05, 0.05, finish, tone);
    if (roll() > 0.35 || width < 0.4) return;
    const hatch = crop(top, 0.2, 0.15, 0.8, 0.45 + roll() * 0.3);
    surface.slab(hatch, 0.03, 0.03, roll() < 0.4 ? metal : finish, tone * 0.85);
  },

  vent(surface, { quad, height }, { black, metal }) {
    surface.decal(inset(quad, 0.14, 0.1), black);
    const slats = Math.max(2, Math.round(height / SLAT_PITCH));
    const along = (slat: number): number => 0.13 + (0.76 * slat) / slats;
    for (let slat = 0; slat < slats; slat++) {
      surface.decal(crop(quad, 0.17, along(slat), 0.83, along(slat + 0.45)), metal, 0.03);
    }
  },

  machinery(surface, { quad, width, height, roll }, { dark, metal, light }) {
    for (let box = 0; box < 1 + width * height * 4; box++) {
      const [spanU, spanV] = [0.14 + roll() * 0.3, 0.12 + roll() * 0.45];
      const [u, v] = [roll() * (1 - spanU), roll() * (1 - spanV)];
      const footprint = crop(quad, u, v, u + spanU, v + spanV);
      const finish = roll() < 0.55 ? metal : dark;
      const top = surface.slab(footprint, 0.03 + roll() * 0.11, 0.015, finish, 0.7 + roll() * 0.6);
      if (roll() < 0.2) surface.decal(crop(top, 0.3, 0.3, 0.7, 0.6), light);
    }
  },

  windows(surface, { quad, width, height, roll }, { cabin }) {
    const count = Math.max(1, Math.round(height / WINDOW_PITCH));
    const half = Math.min(0.25, 0.04 / width);
    for (let pane = 0; pane < count; pane++) {
      if (roll() > 0.75) continue;
      surface.decal(crop(quad, 0.5 - half, (pane + 0.2) / count, 0.5 + half, (pane + 0.8) / count), cabin);
    }
  },
};

/** Seeded by distance from the centre line, so both sides of a hull get the same details. */
function diceFor(quad: Quad): Random {
  const { x, y, z } = centreOf(quad);
  return seededRng(
    Math.round(Math.abs(x) * 97) * 7919 + Math.round(y * 89) * 104729 + Math.round(z * 83) * 611953,
  );
}

/** Cuts a big quad into panels and dresses each as its finish asks. */
export function addPanels(surface: Surface, whole: Quad, finish: Finish, palette: Palette): void {
  if (!finish.panelled) return surface.face(whole, finish);
  const size = sizeOf(whole);
  const columns = Math.max(1, Math.round(size.width / PANEL_WIDTH));
  const rows = Math.max(1, Math.round(size.height / PANEL_HEIGHT));
  const [width, height] = [size.width / columns, size.height / rows];
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      const quad = crop(whole, column / columns, row / rows, (column + 1) / columns, (row + 1) / rows);
      const roll = diceFor(quad);
      const tone = 0.8 + roll() * 0.26;
      surface.face(quad, finish.detail === "armour" ? palette.black : finish, tone);
      if (finish.detail)
        DRESSINGS[finish.detail](surface, { quad, width, height, finish, tone, roll }, palette);
    }
  }
}
