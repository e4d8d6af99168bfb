import { at, maxBy, sumBy, without } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { ABILITY_NAMES, describeAbility, spendsHand } from "@/lib/engine/resonance/abilities";
import { cardLabels, sortCards, type CardId } from "@/lib/engine/resonance/cards";
import type { DualTypes } from "@/lib/engine/resonance/dual/types";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { linksOf, SCORE_PARTS } from "@/lib/engine/resonance/scoring";
import { handOf } from "@/lib/engine/resonance/table";
import type {
  ResonanceAction,
  ResonanceDraft,
  ResonancePreview,
  ResonanceTypes,
  ResonanceView,
} from "@/lib/engine/resonance/types";
import type { Commentator } from "../coach";
import { reasonFrom } from "../reason";

function draftOf(action: ResonanceAction): ResonanceDraft {
  if (action.type === "play") return action;
  return { cards: [], ability: action.type === "activate" ? action.ability : null };
}

function labels(cards: readonly CardId[]): string {
  return cardLabels(sortCards(cards));
}

function describe(view: ResonanceView, action: ResonanceAction): string {
  const { cards, ability } = draftOf(action);
  const payment = ability?.pay.length ? ` (paying ${labels(ability.pay)})` : "";
  const target =
    typeof ability?.target === "number" && view.seats.length > 2 ? ` on seat ${ability.target + 1}` : "";
  const use = ability && ABILITY_NAMES[ability.id] + target + payment;
  const play = [cards.length > 0 && labels(cards), use].filter(Boolean).join(" with ");
  if (action.type === "activate") return `${play} first`;
  return `${play}, for ${resonanceRules.preview(view, { cards, ability }).total}`;
}

function compare(view: ResonanceView, betterAction: ResonanceAction, playedAction: ResonanceAction): string {
  const [betterDraft, playedDraft] = [draftOf(betterAction), draftOf(playedAction)];
  if (betterAction.type === "activate") {
    const { name, text } = describeAbility(betterAction.ability.id, view.abilities);
    return `${name} was ready, and comes before the formation: ${text}`;
  }
  const spared =
    playedDraft.ability && playedDraft.ability.id !== betterDraft.ability?.id ? playedDraft.ability : null;
  const saving = spared !== null && `keeps ${ABILITY_NAMES[spared.id]} ready`;
  if (playedAction.type === "activate") return reasonFrom([saving], []);

  const [better, played] = [
    resonanceRules.preview(view, betterDraft),
    resonanceRules.preview(view, playedDraft),
  ];
  const rivalsGain = ({ changes }: ResonancePreview): number =>
    sumBy(changes, (change) => change) - at(changes, view.active);
  const kept = ({ cards, ability }: ResonanceDraft): CardId[] =>
    spendsHand(ability?.id) ? [] : without(handOf(view), [...cards, ...(ability?.pay ?? [])]);

  const points = better.total - played.total;
  const part = maxBy(SCORE_PARTS, (name) => better.score[name] - played.score[name]);
  const fromAbility = better.abilityPoints - played.abilityPoints > better.score[part] - played.score[part];
  const source =
    fromAbility && betterDraft.ability ? ABILITY_NAMES[betterDraft.ability.id] : `the ${part} part`;
  const denied = rivalsGain(played) - rivalsGain(better);
  const saved = without(kept(betterDraft), kept(playedDraft));
  const links = linksOf(kept(betterDraft)).length - linksOf(kept(playedDraft)).length;
  return reasonFrom(
    [
      points > 0 && `scores ${counted(points, "more point")}, mostly from ${source}`,
      denied > 0 && `leaves the other side ${counted(denied, "point")} worse off`,
      links > 0 && `holds ${labels(saved)} back, so your hand keeps ${counted(links, "more link")}`,
      saving,
      links <= 0 && saved.length > 0 && `holds ${labels(saved)} back for a bigger formation`,
    ],
    [points < 0 && `scores ${-points} fewer now`],
  );
}

export const resonanceCommentator: Commentator<ResonanceTypes> = {
  playouts: 160,
  moment: ({ choice, round }) => (choice === "main" ? `Round ${round}` : null),
  describe,
  compare,
};

function gameOf({ game }: DualTypes["view"]): ResonanceView {
  if (!game) throw new Error("No game of this match is under way.");
  return game;
}

/** Reviews the games of a match, whose actions pass through it unchanged; not its deck building. */
export const dualCommentator: Commentator<DualTypes> = {
  playouts: 80,
  moment: ({ stage, game }) =>
    stage === "play" && game?.choice === "main" ? `Game ${game.gameNumber}, round ${game.round}` : null,
  describe: (view, action) => describe(gameOf(view), action as ResonanceAction),
  compare: (view, better, played) =>
    compare(gameOf(view), better as ResonanceAction, played as ResonanceAction),
};
