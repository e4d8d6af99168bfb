import type { ZoneId } from "./zone-ids";

// Where the app finds the pictures that `npm run art` renders.

export const HERO_PICTURE = "/images/hero-combat.webp";

export function cardPicture(cardId: string): string {
  return `/images/renders/${cardId}.webp`;
}

/** Coming at the viewer, seen from behind, or coming at the viewer in an opponent's colours. */
export type ShipSide = "front" | "rear" | "rival";

/** A ship or escort on a transparent ground. */
export function shipPicture(modelId: string, side: ShipSide = "front"): string {
  return `/images/ships/${modelId}${side === "front" ? "" : `-${side}`}.webp`;
}

export type PlateShape = "wide" | "tall";

export function plateShapeFor(aspect: number): PlateShape {
  return aspect < 0.95 ? "tall" : "wide";
}

export function zonePicture(zone: ZoneId, shape: PlateShape = "wide"): string {
  return `/images/zones/${zone}${shape === "tall" ? "-tall" : ""}.webp`;
}
