import { containsAll, without } from "@/lib/engine/core/list";
import type { Refusal } from "@/lib/engine/core/result";
import { counted } from "@/lib/engine/core/words";
import { CENTER_VALUE, cardAt, cardOf, engraved, engravingOf, SUITS, type CardId } from "../cards";
import { withCards } from "../table";
import { charged } from "./reckon";
import type { Plane, Trial } from "./types";

/** The six planes, each in both directions. */
export const PLANES: readonly Plane[] = SUITS.flatMap((from) =>
  SUITS.filter((to) => to !== from).map((to) => ({ from, to })),
);

/** Where a quarter turn takes a card. A 7 is at the origin and stays, as does a card on neither axis. */
export function rotated(id: CardId, { from, to }: Plane): CardId {
  const { suit, value } = cardOf(id);
  if (value === CENTER_VALUE || (suit !== from && suit !== to)) return id;
  const landing = suit === from ? cardAt(to, value) : cardAt(from, 2 * CENTER_VALUE - value);
  return engraved(landing.id, engravingOf(id));
}

/** The planes that move every one of these cards. */
export function planesFor(cards: readonly CardId[]): Plane[] {
  return PLANES.filter((plane) => cards.every((id) => rotated(id, plane) !== id));
}

export function rotationsLeft({ limits, rotations }: Trial): number {
  return limits.rotations - rotations;
}

const NONE_LEFT: Refusal = { code: "no-rotation", message: "You have no quarter turn left." };

/** One in each turn, so that a formation of many turned cards must be held for. */
export function whyNoRotation(trial: Trial): Refusal | null {
  if (rotationsLeft(trial) <= 0) return NONE_LEFT;
  return trial.rotatedThisTurn
    ? { code: "rotated", message: "One quarter turn in each turn. Hold your cards to make another." }
    : null;
}

/** Why these cards of the hand cannot be turned: in this plane, or without one, in any. */
export function rotationRefusal(
  trial: Trial | undefined,
  hand: readonly CardId[],
  cards: readonly CardId[],
  plane?: Plane,
): Refusal | null {
  if (!trial) return NONE_LEFT;
  const refusal = whyNoRotation(trial);
  if (refusal) return refusal;
  const most = trial.limits.rotationCards;
  if (cards.length === 0 || cards.length > most)
    return {
      code: "wrong-count",
      message: `Pick ${most > 1 ? "up to " : ""}${counted(most, "card")} to turn.`,
    };
  if (!containsAll(hand, cards))
    return { code: "not-in-hand", message: "Only a card in your hand can be turned." };
  if (cards.some((id) => cardOf(id).value === CENTER_VALUE))
    return { code: "at-origin", message: "A 7 lies at the origin, so no quarter turn moves it." };
  const planes = planesFor(cards);
  if (plane ? planes.some(({ from, to }) => from === plane.from && to === plane.to) : planes.length > 0)
    return null;
  return { code: "off-plane", message: "A quarter turn moves cards of only the two suits of its plane." };
}

/** The list with each of `cards` that it holds moved to its landing place. */
export function landed(list: readonly CardId[], cards: readonly CardId[], plane: Plane): CardId[] {
  const rest = without(list, cards);
  return withCards(
    rest,
    without(list, rest).map((id) => rotated(id, plane)),
  );
}

/** What a quarter turn changes in the trial. A turned card keeps the turns that it was held. */
export function changesOf(
  trial: Trial,
  cards: readonly CardId[],
  plane: Plane,
): Pick<Trial, "held" | "turned" | "rotations" | "rotatedThisTurn" | "relics"> {
  return {
    rotations: trial.rotations + 1,
    rotatedThisTurn: true,
    relics: charged(trial.relics, "rotation"),
    held: trial.held.map((hand) => landed(hand, cards, plane)),
    turned: withCards(
      without(trial.turned, cards),
      cards.map((id) => rotated(id, plane)),
    ),
  };
}
