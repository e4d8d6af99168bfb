import { distance } from "fastest-levenshtein";
import { maxBy } from "@/lib/engine/core/list";
import { CARDS, SUIT_INFO, type Card } from "@/lib/engine/resonance/cards";
import { CATALOGS, type Named } from "../catalog";
import { DECK_GAMES, type DeckGame } from "../deck";
import { plainText } from "./decode";

export interface KnownCard extends Named {
  game: DeckGame;
}

const SUIT_LETTERS: Record<string, string> = {
  ...{ "♠": "s", "♥": "h", "♦": "d", "♣": "c" },
  ...{ "♤": "s", "♡": "h", "♢": "d", "♧": "c", "❤": "h" },
};
export const SUIT_SYMBOLS = Object.keys(SUIT_LETTERS).join("");
const SUIT_SYMBOL = new RegExp(`[${SUIT_SYMBOLS}]`, "g");

/** No name is longer, and comparing long strings is slow. */
const LONGEST_KEY = 40;

/** The words of a text in lower case, with suit symbols as letters. */
export function wordsOf(text: string): string[] {
  const lettered = plainText(text).replace(SUIT_SYMBOL, (symbol) => ` ${SUIT_LETTERS[symbol]} `);
  return lettered.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** What is left of a name once case, spaces and punctuation are set aside. */
export function keyOf(text: string): string {
  return wordsOf(text).join("");
}

function playingCardSpellings({ rank, suit, name }: Card): string[] {
  const { letter, name: suitName, singular } = SUIT_INFO[suit];
  const word = name.slice(0, name.indexOf(" "));
  const shortRanks = rank === "10" ? [rank, "T"] : [rank];
  const suits = [suitName, singular, `of ${suitName}`, `of ${singular}`, `of ${letter}`];
  return [
    ...shortRanks.map((short) => short + letter),
    ...[...shortRanks, word, `${word}s`].flatMap((first) => suits.map((second) => first + second)),
  ];
}

function indexSpellings(): Map<string, KnownCard> {
  const index = new Map<string, KnownCard>();
  const add = (card: KnownCard, spellings: string[]): void =>
    spellings.forEach((spelling) => index.set(keyOf(spelling), card));
  for (const card of CARDS)
    add({ game: "resonance", id: card.id, name: card.name }, playingCardSpellings(card));
  for (const { id, name } of CATALOGS.combat.cards) add({ game: "combat", id, name }, [id, name, `${name}s`]);
  return index;
}

const CARDS_BY_KEY = indexSpellings();

export function cardByKey(key: string): KnownCard | null {
  return CARDS_BY_KEY.get(key) ?? null;
}

export interface Guess {
  card: KnownCard;
  /** Near enough to be a typo. */
  close: boolean;
  /** Near enough to be worth suggesting. */
  plausible: boolean;
}

export function nearestCard(text: string, games: readonly DeckGame[] = DECK_GAMES): Guess {
  const key = keyOf(text.slice(0, 4 * LONGEST_KEY)).slice(0, LONGEST_KEY);
  const candidates = games.flatMap((game) =>
    CATALOGS[game].cards.map(({ id, name }) => ({ game, id, name, edits: editsBetween(key, [id, name]) })),
  );
  const { edits, ...card } = maxBy(candidates, (candidate) => -candidate.edits);
  return {
    card,
    close: edits <= Math.max(1, key.length / 4),
    plausible: edits <= Math.max(1, (key.length - 1) / 2),
  };
}

function editsBetween(key: string, spellings: readonly string[]): number {
  return Math.min(
    ...spellings.map((spelling) => {
      const other = spelling.toLowerCase().replace(/[^a-z0-9]/g, "");
      // Half a name, such as "Barrage", is nearer to its card than its missing letters suggest.
      return key.length >= 5 && other.includes(key) ? 1.5 : distance(key, other);
    }),
  );
}

/** The faction or ship that a text names: "spades", "♠", "Temporal Weavers (Spades)", "Cruiser class". */
export function leaderNamed(game: DeckGame, text: string): Named | null {
  const words = wordsOf(text);
  const matches = CATALOGS[game].leaders.filter(({ id, name }) => {
    const initial = game === "resonance" && words.length === 1 && words[0] === id.charAt(0);
    const spellings = [id, id.replace(/s$/, ""), ...wordsOf(name)];
    return initial || words.join("") === keyOf(name) || spellings.some((word) => words.includes(word));
  });
  return matches.length === 1 ? (matches[0] ?? null) : null;
}
