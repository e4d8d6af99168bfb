import { CARD_IDS, cardOf, type CardId, type Position } from "./cards";

export const STRONG_COUPLING = 0.7;
export const WEAK_COUPLING = 0.4;

/** Some formations sit exactly on a threshold, so comparisons and rounding allow for floating-point error. */
export const EPSILON = 1e-9;

export const COUPLING_BANDS = ["strong", "moderate", "weak"] as const;
export type CouplingBand = (typeof COUPLING_BANDS)[number];

export interface Coupling {
  card: CardId;
  coupling: number;
  band: CouplingBand;
}

export function distanceBetween(from: Position, to: Position): number {
  return Math.sqrt(
    (from[0] - to[0]) ** 2 + (from[1] - to[1]) ** 2 + (from[2] - to[2]) ** 2 + (from[3] - to[3]) ** 2,
  );
}

export function distance(first: CardId, second: CardId): number {
  return distanceBetween(cardOf(first).position, cardOf(second).position);
}

export function couplingAt(apart: number): number {
  return 1 / (1 + apart);
}

export function coupling(first: CardId, second: CardId): number {
  return couplingAt(distance(first, second));
}

export function couplingBand(strength: number): CouplingBand {
  if (strength > STRONG_COUPLING + EPSILON) return "strong";
  return strength + EPSILON < WEAK_COUPLING ? "weak" : "moderate";
}

/** A card's couplings to the other 51, strongest first. */
export function couplingsOf(id: CardId): Coupling[] {
  return CARD_IDS.filter((other) => other !== id)
    .map((card) => {
      const strength = coupling(id, card);
      return { card, coupling: strength, band: couplingBand(strength) };
    })
    .sort((first, second) => second.coupling - first.coupling);
}
