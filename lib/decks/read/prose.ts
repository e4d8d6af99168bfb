import { sumBy } from "@/lib/engine/core/list";
import { nearestCard, wordsOf } from "./names";
import { holdsCards, looksLikeCode, scanLine, type Piece } from "./scan";

/** "as", "Ah", "a club": spellings of a card that turn up in any sentence. In capitals they are cards. */
export function isAlsoAWord(text: string): boolean {
  return /^(?:a ?[shdc]|t[sh]|a (?:spade|heart|diamond|club))$/i.test(text) && !/^[A-Z] ?[A-Z]/.test(text);
}

/** The words that are no card, not even a misspelt one. */
function strayWords(pieces: readonly Piece[]): number {
  return sumBy(pieces, ({ kind, text }) => {
    if (kind !== "unknown") return 0;
    const isSlip = looksLikeCode(text) ? !/^\p{L}\p{Ll}$/u.test(text) : nearestCard(text).close;
    return isSlip ? 0 : wordsOf(text).length;
  });
}

/**
 * Whether a line is a remark, which adds no card even if it mentions one. `capitals` says that the list writes
 * no playing card in small letters.
 */
export function isRemark(text: string, pieces: readonly Piece[], capitals: boolean): boolean {
  const cards = pieces.filter((piece) => piece.kind === "card");
  const strays = strayWords(pieces);
  const [first, second] = pieces;
  if (first?.kind === "count" && second?.kind !== "count" && (second?.kind === "card" || strays < 4))
    return false;
  const hasCount = pieces.some((piece) => piece.kind === "count");
  if (cards.length === 0) return hasCount ? strays > 3 : strays > 2 || (strays > 0 && /[.!?]$/.test(text));
  if (cards.every((card) => isAlsoAWord(card.text)) && (strays > 0 || (capitals && !hasCount))) return true;

  // "Plasma Bolt (a good opener)" and "Plasma Bolt x2 for the early game" are entries with a remark.
  const runsOn = second?.kind === "unknown" && text.includes(`${first?.text} ${second.text}`);
  const isEntry = first?.kind === "card" && second?.kind !== "card" && !runsOn;
  return !isEntry && strays > 1 && strays >= cards.length;
}

/** The speaker or heading of "Pilot: 2 Plasma Bolt" and "my deck: AS KS"; null for any other line. */
export function introOf(text: string): string | null {
  const intro = /^[^:\t;|]{1,60}:/.exec(text)?.[0];
  if (intro === undefined) return null;
  const isCard = (piece: Piece): boolean => piece.kind === "card" && !isAlsoAWord(piece.text);
  const before = scanLine(intro);
  const namesCards = holdsCards(text.slice(intro.length));
  return namesCards && !before.some(isCard) && strayWords(before) > 0 ? intro : null;
}
