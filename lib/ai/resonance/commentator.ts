import { at, maxBy, sumBy, without } from "@/lib/engine/core/list";
import { counted } from "@/lib/engine/core/words";
import { ABILITY_NAMES, describeAbility } from "@/lib/engine/resonance/abilities";
import { cardLabels } from "@/lib/engine/resonance/cards";
import type { DualTypes } from "@/lib/engine/resonance/dual/types";
import { draftAction } from "@/lib/engine/resonance/prompt";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { linksOf, SCORE_PARTS } from "@/lib/engine/resonance/scoring";
import { handOf, unlockedCards } from "@/lib/engine/resonance/table";
import type {
  ResonanceAction,
  ResonanceDraft,
  ResonancePreview,
  ResonanceTypes,
  ResonanceView,
} from "@/lib/engine/resonance/types";
import type { Commentator } from "../coach";
import type { Habit } from "../habits";
import { reasonFrom } from "../reason";
import { cardsIn, formationsOf } from "./formations";
import { labels, playOf, resonanceHabit } from "./habits";

/** In points: a smaller difference needs no explaining. */
const WORTH_TELLING = 8;

function draftOf(action: ResonanceAction): ResonanceDraft {
  if (action.type === "play") return action;
  return { cards: [], ability: action.type === "activate" ? action.ability : null };
}

function describe(view: ResonanceView, action: ResonanceAction): string {
  if (action.type === "choose")
    return view.choice === "order" ? cardLabels(action.cards) : labels(action.cards);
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
    return `It uses ${name} before choosing a formation. (${text})`;
  }
  const spared =
    playedDraft.ability && playedDraft.ability.id !== betterDraft.ability?.id ? playedDraft.ability : null;
  const saving = spared !== null && `keeps ${ABILITY_NAMES[spared.id]} ready`;
  if (playedAction.type === "activate") return reasonFrom([saving], []);

  const { preview: better, kept: betterKept } = playOf(view, betterDraft);
  const { preview: played, kept: playedKept } = playOf(view, playedDraft);
  const rivalsGain = ({ changes }: ResonancePreview): number =>
    sumBy(changes, (change) => change) - at(changes, view.active);

  const points = better.total - played.total;
  const part = maxBy(SCORE_PARTS, (name) => better.score[name] - played.score[name]);
  const fromAbility = better.abilityPoints - played.abilityPoints > better.score[part] - played.score[part];
  const source =
    fromAbility && betterDraft.ability
      ? ABILITY_NAMES[betterDraft.ability.id]
      : part === "base"
        ? "higher cards"
        : `the ${part} bonus`;
  const denied = rivalsGain(played) - rivalsGain(better);
  const saved = without(betterKept, playedKept);
  const links = linksOf(betterKept).length - linksOf(playedKept).length;
  return reasonFrom(
    [
      points > 0 &&
        `scores ${counted(points, "more point")}${points >= WORTH_TELLING ? ` (mostly from ${source})` : ""}`,
      betterDraft.ability?.id === "rewind" &&
        playedDraft.ability?.id !== "rewind" &&
        "brings low cards back with Rewind",
      denied >= WORTH_TELLING && `leaves the other side ${counted(denied, "point")} worse off`,
      links > 0 && `holds ${labels(saved)} back, so your hand keeps ${counted(links, "more link")}`,
      saving,
      links <= 0 && saved.length > 0 && `holds ${labels(saved)} back for a bigger formation`,
    ],
    [points < 0 && `scores ${-points} fewer now`],
  );
}

function habit(view: ResonanceView, better: ResonanceAction, played: ResonanceAction): Habit | null {
  return resonanceHabit(view, draftOf(better), draftOf(played));
}

function tempting(view: ResonanceView): ResonanceAction {
  const { faction, locked } = at(view.seats, view.active);
  const hand = unlockedCards(handOf(view), locked);
  const { mask } = maxBy(formationsOf(hand, faction, view.options.scoring), ({ score }) => score.total);
  return draftAction(view, { cards: cardsIn(hand, mask), ability: null });
}

export const resonanceCommentator: Commentator<ResonanceTypes> = {
  playouts: 160,
  moment: ({ choice, round }) => (choice === "main" ? `Round ${round}` : null),
  describe,
  compare,
  habit,
  tempting,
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
  habit: (view, better, played) => habit(gameOf(view), better as ResonanceAction, played as ResonanceAction),
  tempting: (view) => tempting(gameOf(view)),
};
