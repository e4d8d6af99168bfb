import { at, maxBy, sumBy, without } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import {
  ABILITY_NAMES,
  abilitiesOf,
  abilityOf,
  numbersOf,
  spendsHand,
} from "@/lib/engine/resonance/abilities";
import { restingFor } from "@/lib/engine/resonance/ability-options";
import { leadOf, wasteWarning } from "@/lib/engine/resonance/advice";
import { cardLabels, cardOf, cardValue, sortCards, type CardId } from "@/lib/engine/resonance/cards";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { linksOf, SCORE_PARTS } from "@/lib/engine/resonance/scoring";
import { closesRound, handOf, TURN_RULES } from "@/lib/engine/resonance/table";
import type { ResonanceDraft, ResonancePreview, ResonanceView } from "@/lib/engine/resonance/types";
import { firstHabit, type Habit, type HabitChecks } from "../habits";

/** A draft with what the engine says of it. */
export interface Play extends ResonanceDraft {
  preview: ResonancePreview;
  kept: CardId[];
}

interface Choice {
  view: ResonanceView;
  better: Play;
  played: Play;
}

export function playOf(view: ResonanceView, { cards, ability }: ResonanceDraft): Play {
  const kept = spendsHand(ability?.id) ? [] : without(handOf(view), [...cards, ...(ability?.pay ?? [])]);
  return { cards, ability, kept, preview: resonanceRules.preview(view, { cards, ability }) };
}

export function labels(cards: readonly CardId[]): string {
  return cardLabels(sortCards(cards));
}

/** In points: a smaller difference does not show a habit. */
const TELLING = 10;
/** In points: a card that adds less than this was only padding. */
const PADDING = 15;

function reachesTarget(view: ResonanceView, { preview }: Play): boolean {
  return at(view.seats, view.active).score + preview.total >= view.options.target;
}

function winsAtOnce(view: ResonanceView, play: Play): boolean {
  const decides = !view.options.equalTurns || closesRound(view, view.active);
  const isLast = view.lastRound || reachesTarget(view, play);
  return decides && isLast && leadOf(view, view.active, play.preview.changes) > 0;
}

function beforeAbility({ view, better, played }: Choice): string | false {
  const seat = at(view.seats, view.active);
  const spent = without(better.kept, played.kept);
  if (spent.length === 0 || view.lastRound) return false;
  const allReady = { ...view, used: null, seats: view.seats.with(view.active, { ...seat, readyIn: {} }) };
  for (const id of abilitiesOf(seat.faction, view.abilities)) {
    if (seat.readyIn[id] !== view.round + 1) continue;
    if (
      id === "rewind" &&
      sumBy(spent, cardValue) <= (view.abilities.rewind?.maxValue ?? 0) &&
      spent.length > 1
    )
      return `You spent ${labels(spent)} a turn before Rewind was ready to score them and bring them back.`;
    const { boost } = abilityOf(id);
    if (!boost) continue;
    const numbers = numbersOf(id, view.abilities);
    const boosted = spent.filter((card) => (boost.card?.(numbers, cardOf(card)) ?? 1) > 0);
    const { abilityPoints } = playOf(allReady, {
      cards: spent,
      ability: { id, pay: [], target: null },
    }).preview;
    if (abilityPoints >= TELLING)
      return `You spent ${labels(boosted)} a turn before ${ABILITY_NAMES[id]} was ready to add ${abilityPoints}.`;
  }
  return false;
}

function cheapAbility({ view, better, played }: Choice): string | false {
  const { ability, preview } = played;
  if (!ability || ability.id === better.ability?.id) return false;
  const name = ABILITY_NAMES[ability.id];
  if (wasteWarning(view, played, preview)) return `You used ${name} when it could do nothing.`;
  const { cooldown } = numbersOf(ability.id, view.abilities);
  const { boost } = abilityOf(ability.id);
  return (
    boost !== undefined &&
    cooldown > 0 &&
    preview.abilityPoints < 2 * TELLING &&
    `You spent ${name} for only ${counted(preview.abilityPoints, "point")}, and it then had to rest.`
  );
}

function idleAbility({ view, better: { ability, preview }, played }: Choice): string | false {
  if (!ability || played.ability || restingFor(view, view.active, ability.id) > 0) return false;
  const worth = preview.abilityPoints > 0 ? `, worth ${counted(preview.abilityPoints, "point")} here,` : "";
  return `${ABILITY_NAMES[ability.id]} was ready${worth} and you used no ability.`;
}

function brokenLink({ view, better, played }: Choice): string | false {
  const splits = ({ cards, kept }: Play, link: readonly CardId[]): boolean =>
    ![cards, kept].some((group) => link.every((card) => group.includes(card)));
  for (const link of linksOf(handOf(view))) {
    const gone = link.find((card) => played.cards.includes(card));
    const left = link.find((card) => card !== gone && played.kept.includes(card));
    if (gone && left && splits(played, link) && !splits(better, link))
      return `You played ${labels([gone])} and left ${labels([left])} behind, which broke their link.`;
  }
  return false;
}

function padding({ view, better, played }: Choice): string | false {
  const extra = without(better.kept, played.kept).filter((card) => played.cards.includes(card));
  const core = without(played.cards, extra);
  if (extra.length === 0 || core.length === 0 || better.kept.length <= played.kept.length) return false;
  const added = played.preview.total - playOf(view, { ...played, cards: core }).preview.total;
  if (added >= PADDING * extra.length) return false;
  return added > 0
    ? `You added ${labels(extra)} for only ${counted(added, "more point")}.`
    : `You added ${labels(extra)}, and the formation scored no more for it.`;
}

function missedBonus({ better, played }: Choice): string | false {
  const gap = (part: keyof ResonancePreview["score"]): number =>
    better.preview.score[part] - played.preview.score[part];
  const part = maxBy(SCORE_PARTS, gap);
  return (
    part !== "base" &&
    gap(part) >= TELLING &&
    better.preview.total - played.preview.total >= TELLING &&
    `You overlooked ${labels(better.cards)}, and its ${part} bonus of ${better.preview.score[part]}.`
  );
}

const CHECKS: HabitChecks<Choice> = {
  "missed-win": ({ view, better, played }) =>
    winsAtOnce(view, better) && !winsAtOnce(view, played) && "You had the points to win the game this turn.",
  "last-turn-thrift": ({ view, better, played }) =>
    (view.lastRound || reachesTarget(view, played)) &&
    better.preview.total > played.preview.total &&
    `It was your last turn, and you left ${counted(better.preview.total - played.preview.total, "point")} unscored.`,
  "before-ability": beforeAbility,
  hoarding: ({ better, played }) =>
    played.kept.length > Math.max(TURN_RULES.handLimit, better.kept.length) &&
    played.cards.length > 0 &&
    `You kept ${played.kept.length} cards, and had to throw ${played.kept.length - TURN_RULES.handLimit} away.`,
  "cheap-ability": cheapAbility,
  "idle-ability": idleAbility,
  "missed-bonus": missedBonus,
  padding,
  "broken-link": brokenLink,
  "emptied-hand": ({ better, played }) =>
    played.kept.length <= 1 &&
    better.kept.length > played.kept.length &&
    `You took ${played.preview.total} now, and kept ${played.kept.length === 0 ? "nothing" : "one card"} to build on.`,
};

export function resonanceHabit(
  view: ResonanceView,
  better: ResonanceDraft,
  played: ResonanceDraft,
): Habit | null {
  // After an ability that is used alone the formation is still to come, so there is no play to set against.
  if (played.cards.length === 0 && !spendsHand(played.ability?.id)) return null;
  const choice = { view, better: playOf(view, better), played: playOf(view, played) };
  const isAlone = better.cards.length === 0 && !spendsHand(better.ability?.id);
  return firstHabit(isAlone ? { "idle-ability": idleAbility } : CHECKS, choice);
}
