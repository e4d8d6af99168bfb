import { clipped } from "@/lib/engine/core/words";
import { MAX_CARDS, type DeckGame } from "../deck";
import type { KnownCard } from "./names";

/** One card as it was written, known or not. */
export interface Entry {
  line: number;
  text: string;
  card: KnownCard | null;
  count: number;
}

/** A `Faction:` or `Ship:` as it was written. */
export interface Declaration {
  line: number;
  game: DeckGame;
  text: string;
}

/** What a text was found to hold, before it is settled which game it is for. */
export interface Findings {
  name: string | null;
  declarations: Declaration[];
  entries: Entry[];
  /** What could not be read, which makes the deck invalid. */
  problems: string[];
  /** What was assumed or passed over. */
  notes: string[];
}

export function noFindings(): Findings {
  return { name: null, declarations: [], entries: [], problems: [], notes: [] };
}

/** Once this is true the input will be refused, so there is no need to read on. */
export function isOverfull({ entries, declarations, problems, notes }: Findings): boolean {
  return [entries, declarations, problems, notes].some((list) => list.length > MAX_CARDS);
}

const LONGEST_QUOTE = 40;

/** A piece of the input, made safe to show in one line of a message. */
export function quoted(text: string): string {
  return `"${clipped(text, LONGEST_QUOTE)}"`;
}
