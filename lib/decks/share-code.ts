import { sha256 } from "@noble/hashes/sha2";
import { utf8ToBytes } from "@noble/hashes/utils";
import { at } from "@/lib/engine/core/list";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { CATALOGS, leaderOf, makeDeck } from "./catalog";
import { DECK_GAMES, MAX_CARDS, tidyName, type Deck } from "./deck";

const VERSION = 1;
export const SHARE_CODE = /\bTA(\d{1,3})-([\w-]+)/;

const CHECKSUM_BYTES = 3;
const LEADERS_PER_GAME = 16;
/** A card's byte is its place in the catalog times this, plus its copies less one. */
const COPIES_PER_BYTE = 4;
const END_OF_CARDS = 0xff;

/** `TA1-`, then in base64url: the game and leader, a byte for each run of one card, the name, a checksum. */
export function shareCode(deck: Deck): string {
  const { cards, leaders } = CATALOGS[deck.game];
  const leader = leaders.findIndex(({ id }) => id === leaderOf(deck));
  const runs: number[] = [];
  deck.cards.forEach((card, index) => {
    const last = runs.length - 1;
    const continues = card === deck.cards[index - 1] && (at(runs, last) + 1) % COPIES_PER_BYTE !== 0;
    if (continues) runs[last] = at(runs, last) + 1;
    else runs.push(cards.findIndex(({ id }) => id === card) * COPIES_PER_BYTE);
  });
  const named = { ...deck, name: tidyName(deck.name) };
  const head = DECK_GAMES.indexOf(deck.game) * LEADERS_PER_GAME + leader;
  return `TA${VERSION}-${toBase64Url([head, ...runs, END_OF_CARDS, ...utf8ToBytes(named.name), ...checksum(named)])}`;
}

/** The code rides in the fragment, which a browser never sends to the server. */
export function shareLink(deck: Deck, origin: string): string {
  return `${origin}/decks#${shareCode(deck)}`;
}

export function readShareCode(code: string): Result<Deck> {
  const [, version, payload = ""] = SHARE_CODE.exec(code) ?? [];
  if (Number(version) > VERSION) {
    return refuse("newer", "This share code is from a newer version of Tesseract Arena. Update to open it.");
  }
  const deck = Number(version) === VERSION ? unpack(fromBase64Url(payload)) : null;
  if (deck) return accept(deck);
  return refuse(
    "damaged",
    "This share code is damaged or cut short: its checksum does not match. Copy it again.",
  );
}

function unpack(bytes: readonly number[]): Deck | null {
  const [head = 0] = bytes;
  const end = bytes.indexOf(END_OF_CARDS);
  const game = DECK_GAMES[Math.floor(head / LEADERS_PER_GAME)];
  const leader = game && CATALOGS[game].leaders[head % LEADERS_PER_GAME];
  if (!leader || end < 1) return null;

  const cards = bytes.slice(1, end).flatMap((byte) => {
    const id = CATALOGS[game].cards[Math.floor(byte / COPIES_PER_BYTE)]?.id ?? "";
    return Array<string>((byte % COPIES_PER_BYTE) + 1).fill(id);
  });
  if (cards.includes("") || cards.length > MAX_CARDS) return null;
  const name = new TextDecoder().decode(Uint8Array.from(bytes.slice(end + 1, -CHECKSUM_BYTES)));
  if (name !== tidyName(name)) return null;
  const deck = makeDeck(game, name, leader.id, cards);
  return checksum(deck).join() === bytes.slice(-CHECKSUM_BYTES).join() ? deck : null;
}

/** Taken over ids rather than places, so a changed catalog refuses an old code instead of misreading it. */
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
