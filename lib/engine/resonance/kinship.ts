import type { CardId } from "./cards";
import { coherenceOf, linksOf, resonanceTier, type ResonanceTier, type Scoring } from "./scoring";

/** How a card would sit beside some others. */
export interface Kinship {
  /** What they would all reach together. */
  tier: ResonanceTier | null;
  /** It adds a link. */
  links: boolean;
}

export function kinshipOf(card: CardId, others: readonly CardId[], scoring: Scoring): Kinship {
  const together = [...others, card];
  return {
    tier: others.length > 0 ? resonanceTier(coherenceOf(together).coherence) : null,
    links: scoring === "standard" && linksOf(together).length > linksOf(others).length,
  };
}
