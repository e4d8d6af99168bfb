import { ABILITY_NAMES, spendsHand } from "@/lib/engine/resonance/abilities";
import type { CardId } from "@/lib/engine/resonance/cards";
import type { ScoreStep } from "@/lib/stores/resonance/score-steps";
import type { TableModel } from "./table-model";

/** The formation that the instruments show: the one being picked, or the one played this turn. */
export interface Tally {
  cards: CardId[];
  /** Points from an ability. */
  extras: ScoreStep[];
  /** Null while cards lie on the table unscored. */
  total: number | null;
}

export function tallyOf({ view, log, cue, draft, forecast }: TableModel): Tally {
  if (forecast) {
    const { ability, cards } = draft;
    const extras =
      ability && forecast.abilityPoints !== 0
        ? [{ label: ABILITY_NAMES[ability.id], points: forecast.abilityPoints }]
        : [];
    return { cards, extras, total: forecast.total };
  }
  const turn = log.slice(
    Math.max(
      0,
      log.findLastIndex(({ type }) => type === "turn-started"),
    ),
  );
  for (const event of cue ? [...turn, cue.event] : turn) {
    if (event.type === "formation-scored") {
      const extras = event.ability
        ? [{ label: ABILITY_NAMES[event.ability], points: event.abilityPoints }]
        : [];
      return { cards: event.cards, extras, total: event.change };
    }
    if (event.type === "score-changed" && event.cause !== "empathy" && spendsHand(event.cause))
      return {
        cards: [],
        extras: [{ label: ABILITY_NAMES[event.cause], points: event.change }],
        total: event.change,
      };
  }
  const picking = view.choice === null && view.formation.length === 0;
  return { cards: picking ? draft.cards : view.formation, extras: [], total: null };
}
