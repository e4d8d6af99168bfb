import { CARDS, CENTER_VALUE, type Card, type CardId } from "@/lib/engine/resonance/cards";
import { CORNERS, inHypercube, project, type Pose, type Projected } from "./projection";

export interface Size {
  width: number;
  height: number;
}

/** A card as it falls on the canvas. */
export interface Marker extends Projected {
  card: Card;
  radius: number;
}

/** Where the cards fall on a canvas, in CSS pixels from its centre. */
export interface CardLayout extends Size {
  /** Pixels to half an edge of the hypercube. */
  unit: number;
  /** In the order of `CARDS`. */
  markers: Marker[];
}

export interface Layout extends CardLayout {
  corners: Projected[];
}

const MARKER_RADIUS = 0.058;
/** Pixels. */
const LEAST_FAN_REACH = 5.5;
/** How near a finger must land, in pixels. */
const PICK_REACH = 18;

export function layOut(pose: Pose, { width, height }: Size): Layout {
  const corners = CORNERS.map((corner) => project(corner, pose));
  const margin = 10 + Math.min(width, height) * 0.04;
  const fit = (length: number, axis: "x" | "y"): number =>
    (length / 2 - margin) / Math.max(...corners.map((corner) => Math.abs(corner[axis])));
  const unit = Math.max(1, Math.min(fit(width, "x"), fit(height, "y")));
  const scaled = ({ x, y, zoom }: Projected): Projected => ({ x: x * unit, y: y * unit, zoom });

  const markers = CARDS.map((card): Marker => {
    const point = scaled(project(inHypercube(card.position), pose));
    const radius = unit * MARKER_RADIUS * point.zoom;
    if (card.value !== CENTER_VALUE) return { ...point, card, radius };
    // The four 7s share the origin, so they fan out around it.
    const angle = (card.suitIndex * Math.PI) / 2;
    const reach = Math.max(LEAST_FAN_REACH, radius * Math.SQRT2);
    return { ...point, x: reach * Math.sin(angle), y: -reach * Math.cos(angle), card, radius };
  });
  return { width, height, unit, corners: corners.map(scaled), markers };
}

/** The candidate nearest to a point, if any is within reach. */
export function cardNear(
  { markers }: CardLayout,
  x: number,
  y: number,
  candidates: readonly CardId[],
): CardId | null {
  let nearest: CardId | null = null;
  let least = Infinity;
  for (const marker of markers) {
    const gap = Math.hypot(marker.x - x, marker.y - y);
    if (gap < least && gap <= Math.max(PICK_REACH, marker.radius) && candidates.includes(marker.card.id)) {
      nearest = marker.card.id;
      least = gap;
    }
  }
  return nearest;
}
