import { DECK_SIZE } from "@/lib/engine/combat/deck";
import { sumBy } from "@/lib/engine/core/list";
import { quoted, type Findings } from "./findings";
import type { Row } from "./lines";
import { keyOf } from "./names";

/**
 * "Last Stand" is a card, and a likely name for a deck. Alone on the first line it is the name if the faction or ship
 * comes next, or if it stands apart from a deck that is complete without it.
 */
export function takeCardAsTitle(found: Findings, [top, next]: readonly Row[]): void {
  const [first, ...rest] = found.entries;
  if (found.name !== null || !top || !next || first?.card?.game !== "combat" || rest.length === 0) return;
  if (first.line !== top.line || keyOf(top.text) !== keyOf(first.card.name)) return;

  const leaderFollows = found.declarations.some(({ line }) => line === next.line);
  const standsApart =
    next.line > top.line + 1 ||
    rest.every(({ card }) => card?.game === "resonance") ||
    (/^\d/.test(next.text) && rest.some(({ count }) => count > 1));
  if (!leaderFollows && !(standsApart && sumBy(rest, ({ count }) => count) >= DECK_SIZE)) return;

  found.entries = rest;
  found.name = first.text;
  found.notes.push(`Line ${top.line}: took ${quoted(first.text)} as the deck's name, not as a card.`);
}
