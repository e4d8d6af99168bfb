import type { ZoneId } from "./zone-ids";

// Where the app finds the pictures that `npm run art` renders.

export const HERO_PICTURE = "/images/hero-combat.webp";

export function cardPicture(cardId: string): string {
  return `/images/renders/${cardId}.webp`;
}

/** A ship or deployment on a transparent ground: coming at the viewer, or seen from behind. */
export function shipPicture(modelId: string, side: "front" | "rear" = "front"): string {
  return `/images/ships/${modelId}${side === "rear" ? "-rear" : ""}.webp`;
}

export function zonePicture(zone: ZoneId): string {
  return `/images/zones/${zone}.webp`;
}
