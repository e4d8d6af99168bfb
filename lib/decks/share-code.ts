import { sha256 } from "@noble/hashes/sha2";
import { utf8ToBytes } from "@noble/hashes/utils";
import firstCombatSet from "@/data/combat/share-code-v1.json" with { type: "json" };
import { at, range } from "@/lib/engine/core/list";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { CARD_IDS } from "@/lib/engine/resonance/cards";
import { FACTION_IDS } from "@/lib/engine/resonance/factions";
import { CATALOGS, leaderOf, makeDeck } from "./catalog";
import { DECK_GAMES, MAX_CARDS, tidyName, type Deck, type DeckGame } from "./deck";

export const SHARE_CODE = /\bTA(\d{1,3})-([\w-]+)/;

const CHECKSUM_BYTES = 3;
/** A run's number is its card's number times this, plus its copies less one. */
const LONGEST_RUN = 4;

/** How one version numbers a deck's leader and cards; negative where it has no number. */
interface Version {
  /** Bytes in each number. */
  width: number;
  leader(game: DeckGame, id: string): number;
  card(game: DeckGame, id: string): number;
}

/** What the first release had, in its order. It never changes. */
const FIRST_SETS: Record<DeckGame, Record<"leaders" | "cards", readonly string[]>> = {
  resonance: { leaders: FACTION_IDS, cards: CARD_IDS },
  combat: firstCombatSet,
};

/** 22 bits of a hash, so that no order of cards has to be kept. A test checks that no two ids share one. */
function tagOf(game: DeckGame, id: string): number {
  return new DataView(sha256(utf8ToBytes(`${game}/${id}`)).buffer).getUint32(0) >>> 10;
}

const VERSIONS: readonly Version[] = [
  {
    width: 1,
    leader(game, id) {
      const place = FIRST_SETS[game].leaders.indexOf(id);
      return place < 0 ? place : DECK_GAMES.indexOf(game) * 16 + place;
    },
    card: (game, id) => FIRST_SETS[game].cards.indexOf(id),
  },
  { width: 3, leader: tagOf, card: tagOf },
];

const DAMAGED = refuse(
  "damaged",
  "This share code is damaged or cut short: its checksum does not match. Copy it again.",
);
const NEWER = refuse(
  "newer",
  "This share code is from a newer version of Tesseract Arena. Update to open it.",
);
const UNKNOWN_CARD = refuse(
  "newer",
  "This share code names a card or ship that this version does not have. Update to open it, or copy it again.",
);

/**
 * `TA1-` or `TA2-`, then in base64url: the leader, each run of one card, an end mark, the name, a checksum. It takes
 * the oldest version that can hold the deck, so that older releases open every deck whose cards they have.
 */
export function shareCode(deck: Deck): string {
  const { game, cards } = deck;
  const index = VERSIONS.findIndex(
    ({ leader, card }) => leader(game, leaderOf(deck)) >= 0 && cards.every((id) => card(game, id) >= 0),
  );
  const { width, leader, card } = at(VERSIONS, index);
  const runs: number[] = [];
  cards.forEach((id, place) => {
    const last = runs.length - 1;
    const continues = id === cards[place - 1] && (at(runs, last) + 1) % LONGEST_RUN !== 0;
    if (continues) runs[last] = at(runs, last) + 1;
    else runs.push(card(game, id) * LONGEST_RUN);
  });
  const numbers = [leader(game, leaderOf(deck)), ...runs, endMark(width)];
  const bytes = numbers.flatMap((number) => range(width).map((byte) => (number >> (8 * byte)) & 0xff));
  const named = { ...deck, name: tidyName(deck.name) };
  return `TA${index + 1}-${toBase64Url([...bytes, ...utf8ToBytes(named.name), ...checksum(named)])}`;
}

/** The code rides in the fragment, which a browser never sends to the server. */
export function shareLink(deck: Deck, origin: string): string {
  return `${origin}/decks#${shareCode(deck)}`;
}

export function readShareCode(code: string): Result<Deck> {
  const [, number, payload = ""] = SHARE_CODE.exec(code) ?? [];
  const version = VERSIONS[Number(number) - 1];
  if (!version) return Number(number) > VERSIONS.length ? NEWER : DAMAGED;
  // Version 1 has numbers only for what every release knows.
  return unpack(version, fromBase64Url(payload), version === VERSIONS[0] ? DAMAGED : UNKNOWN_CARD);
}

function unpack(
  { width, leader, card }: Version,
  bytes: readonly number[],
  unknown: Result<never>,
): Result<Deck> {
  const numbers = range(Math.floor(bytes.length / width)).map((place) =>
    bytes.slice(place * width, (place + 1) * width).reduceRight((number, byte) => number * 256 + byte),
  );
  if (numbers.length === 0) return DAMAGED;
  const [led] = DECK_GAMES.flatMap((game) =>
    CATALOGS[game].leaders.flatMap(({ id }) => (leader(game, id) === numbers[0] ? { game, id } : [])),
  );
  if (!led) return unknown;
  const end = numbers.indexOf(endMark(width));
  if (end < 1) return DAMAGED;

  const ids = new Map(CATALOGS[led.game].cards.map(({ id }) => [card(led.game, id), id]));
  const cards = numbers
    .slice(1, end)
    .flatMap((run) =>
      Array<string>((run % LONGEST_RUN) + 1).fill(ids.get(Math.floor(run / LONGEST_RUN)) ?? ""),
    );
  if (cards.includes("")) return unknown;
  const name = new TextDecoder().decode(Uint8Array.from(bytes.slice((end + 1) * width, -CHECKSUM_BYTES)));
  if (cards.length > MAX_CARDS || name !== tidyName(name)) return DAMAGED;
  const deck = makeDeck(led.game, name, led.id, cards);
  return checksum(deck).join() === bytes.slice(-CHECKSUM_BYTES).join() ? accept(deck) : DAMAGED;
}

function endMark(width: number): number {
  return 256 ** width - 1;
}

/** Taken over ids rather than numbers, so that a code is refused rather than misread. */
function checksum(deck: Deck): number[] {
  const content = JSON.stringify([deck.name, leaderOf(deck), deck.cards]);
  return [...sha256(utf8ToBytes(content)).subarray(0, CHECKSUM_BYTES)];
}

function toBase64Url(bytes: readonly number[]): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

function fromBase64Url(text: string): number[] {
  // No whole number of bytes comes to this length.
  if (text.length % 4 === 1) return [];
  return Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
}
