// Where the app finds the pictures that `npm run art` renders.

import { baseOf } from "@/lib/engine/combat/variants";
import type { Phase } from "@/lib/visuals/bosses";

/** The regions of space, from the easiest to the hardest. Each has its own sky. */
export const ZONE_IDS = ["haven", "belt", "ember", "rift"] as const;
export type ZoneId = (typeof ZONE_IDS)[number];

export const HERO_PICTURE = "/images/hero-combat.webp";

export function cardPicture(cardId: string): string {
  return `/images/renders/${baseOf(cardId)}.webp`;
}

/** A card's weapon or aura on a transparent ground, for the 2D arena. */
export function effectPicture(cardId: string, part: "weapon" | "aura"): string {
  return `/images/effects/${baseOf(cardId)}-${part}.webp`;
}

/** In such a picture the two ships stand level, this share of its width in from each side. */
export const EFFECT_MARGIN = 0.25;
export const EFFECT_ASPECT = 16 / 9;

/** Coming at the viewer, seen from behind, or coming at the viewer in an opponent's colours. */
export type ShipSide = "front" | "rear" | "rival";

/** A ship or escort on a transparent ground. */
export function shipPicture(modelId: string, side: ShipSide = "front"): string {
  return `/images/ships/${baseOf(modelId)}${side === "front" ? "" : `-${side}`}.webp`;
}

/** One of Expedition's hostiles in its own paint, coming at the viewer. Only a boss has a second phase. */
export function hostilePicture(hostileId: string, phase: Phase = 1): string {
  return `/images/hostiles/${hostileId}${phase === 1 ? "" : "-second"}.webp`;
}

/** The station of a zone, or the Meridian Gate, on a transparent ground. */
export function sitePicture(site: ZoneId | "gate"): string {
  return `/images/sites/${site}.webp`;
}

export type BackdropShape = "wide" | "tall";

export function backdropShapeFor(aspect: number): BackdropShape {
  return aspect < 0.95 ? "tall" : "wide";
}

export function zonePicture(zone: ZoneId, shape: BackdropShape = "wide"): string {
  return `/images/zones/${zone}${shape === "tall" ? "-tall" : ""}.webp`;
}

/** A zone's whole sky, as the six faces of a cube. */
export function skyBoxPicture(zone: ZoneId): string {
  return `/images/sector/${zone}.webp`;
}
