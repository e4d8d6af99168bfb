import { FACTION_ABILITIES, type AbilityId } from "@/lib/engine/resonance/abilities";
import type { CardId } from "@/lib/engine/resonance/cards";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import type { Faction } from "@/lib/engine/resonance/factions";
import type { PrebuiltDeck } from "@/lib/engine/resonance/prebuilt";
import { resonanceRules } from "@/lib/engine/resonance/rules";

/** From each faction's prebuilt deck, a formation that suits it. */
const FORMATIONS: Record<Faction, CardId[]> = {
  spades: ["2S", "3S", "4S", "5S"],
  hearts: ["8H", "9H", "10H"],
  diamonds: ["8D", "9D", "10D"],
  clubs: ["AC", "2C", "3C"],
};

export interface Showcase {
  cards: CardId[];
  /** The abilities that raise this formation's score, and what it comes to with each. */
  boosts: { ability: AbilityId; total: number }[];
}

/** Deals the formation in a real game and previews it with each ability. */
export function showcaseOf(deck: PrebuiltDeck): Showcase {
  const cards = FORMATIONS[deck.faction];
  const config = createResonanceConfig({ seats: [deck, deck], firstMover: 0, stacked: [cards, []] });
  const view = resonanceRules.view(resonanceRules.setup(config, "showcase").state, 0);
  const boosts = FACTION_ABILITIES[deck.faction].flatMap((ability) => {
    const { refusal, score, abilityPoints, total } = resonanceRules.preview(view, {
      cards,
      ability: { id: ability, pay: [], target: null },
    });
    // An ability that replaces the formation leaves it no score of its own.
    return !refusal && score.total > 0 && abilityPoints > 0 ? [{ ability, total }] : [];
  });
  return { cards, boosts };
}
