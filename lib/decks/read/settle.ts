import { at, maxBy, sumBy } from "@/lib/engine/core/list";
import { accept, refuse, type Result } from "@/lib/engine/core/result";
import { listed } from "@/lib/engine/core/words";
import { cardsOfSuit, isCardId, SUIT_INFO, SUITS } from "@/lib/engine/resonance/cards";
import { CATALOGS, makeDeck } from "../catalog";
import { DECK_GAMES, GAME_NAMES, MAX_CARDS, tidyName, type Deck, type DeckGame } from "../deck";
import { isOverfull, quoted, type Entry, type Findings } from "./findings";
import { leaderNamed, nearestCard } from "./names";

export interface DeckReading {
  /** Every card that could be read, in the order written. It may be illegal: see `problemsOf`. */
  deck: Deck;
  /** What could not be read, each with its line. */
  problems: string[];
  /** What was assumed or passed over. */
  notes: string[];
}

const MAX_COUNT = 99;
const MOST_NAMED = 3;

/** Decides the game, the faction or ship, and what to say about everything else. `source` is what was read. */
export function settle(found: Findings, source = ""): Result<DeckReading> {
  const absurd = found.entries.find(({ count }) => count > MAX_COUNT);
  if (absurd) {
    const { line, count, text } = absurd;
    return refuse(
      "absurd",
      `Line ${line}: ${count} copies of ${quoted(text)} is more than any deck can hold.`,
    );
  }
  if (isOverfull(found) || sumBy(found.entries, ({ count }) => Math.max(0, count)) > MAX_CARDS) {
    return refuse("absurd", `This lists over ${MAX_CARDS} entries, far more than any deck can hold.`);
  }
  const game = gameOf(found);
  if (!game) return refuse("no-cards", describeNoCards(found, source));

  const problems = [...found.problems];
  const notes = [...found.notes];
  const cards = found.entries.flatMap((entry) => {
    const problem = entryProblem(entry, game);
    if (problem) problems.push(`Line ${entry.line}: ${problem}`);
    else if (entry.count === 0)
      notes.push(`Line ${entry.line}: left out ${quoted(entry.text)}, as its count is 0.`);
    return problem || !entry.card ? [] : Array<string>(entry.count).fill(entry.card.id);
  });
  const leader = declaredLeader(found, game, problems, notes) ?? assumedLeader(game, cards, notes);
  return accept({ deck: makeDeck(game, tidyName(found.name ?? ""), leader, cards), problems, notes });
}

function describeNoCards({ entries }: Findings, source: string): string {
  const texts = [...new Set(entries.length > 0 ? entries.map(({ text }) => text) : source.match(/\S.*/g))];
  const more = texts.length > MOST_NAMED ? [`${texts.length - MOST_NAMED} more`] : [];
  const seen = listed([...texts.slice(0, MOST_NAMED).map(quoted), ...more]);
  return `Found no cards${seen && `, only ${seen}`}. Write one to a line, such as 2 Plasma Bolt or AS.`;
}

/** Cards decide; failing those a `Faction:` or `Ship:` line, and failing that, misspelt cards. */
function gameOf({ entries, declarations }: Findings): DeckGame | null {
  const guessed = (): DeckGame[] =>
    entries.map(({ text }) => nearestCard(text)).flatMap(({ card, close }) => (close ? card.game : []));
  const stated = [
    ...entries.flatMap(({ card }) => card?.game ?? []),
    ...new Set(declarations.map(({ game }) => game)),
  ];
  const votes = stated.length > 0 ? stated : guessed();
  if (votes.length === 0) return null;
  return maxBy(DECK_GAMES, (game) => votes.filter((vote) => vote === game).length);
}

function entryProblem({ card, text, count }: Entry, game: DeckGame): string | null {
  if (!card) {
    const {
      card: { id, name },
      plausible,
    } = nearestCard(text, [game]);
    const suggestion = plausible ? ` The nearest is ${game === "combat" ? name : `${name} (${id})`}.` : "";
    return `${quoted(text)} is not a card.${suggestion}`;
  }
  if (card.game !== game)
    return `${card.name} is a ${GAME_NAMES[card.game]} card, and this deck is for ${GAME_NAMES[game]}.`;
  if (!Number.isInteger(count) || count < 0) return `${count} is not a number of copies of ${card.name}.`;
  return null;
}

function declaredLeader(found: Findings, game: DeckGame, problems: string[], notes: string[]): string | null {
  const { leaders, leaderNoun } = CATALOGS[game];
  // A table repeats its faction or ship on every row.
  const firsts = new Map(found.declarations.toReversed().map((entry) => [entry.game + entry.text, entry]));
  let chosen: string | null = null;
  for (const { line, text, game: declared } of [...firsts.values()].sort((a, b) => a.line - b.line)) {
    const leader = leaderNamed(game, text);
    if (declared !== game) {
      notes.push(
        `Line ${line}: passed over ${quoted(text)}, as ${GAME_NAMES[game]} has no ${CATALOGS[declared].leaderNoun}s.`,
      );
    } else if (!leader) {
      const ids = listed(
        leaders.map(({ id }) => id),
        "or",
      );
      problems.push(`Line ${line}: ${quoted(text)} is not a ${leaderNoun}. Choose ${ids}.`);
    } else if (chosen !== null && leader.id !== chosen) {
      problems.push(
        `Line ${line}: a deck has one ${leaderNoun}, and this one names both ${chosen} and ${leader.id}.`,
      );
    } else chosen = leader.id;
  }
  return chosen;
}

function assumedLeader(game: DeckGame, cards: readonly string[], notes: string[]): string {
  if (game === "combat") {
    const { id, name } = at(CATALOGS.combat.leaders, 0);
    notes.push(`No ship was read, so took the ${name}, the starting ship.`);
    return id;
  }
  const suit = maxBy(SUITS, (candidate) => cardsOfSuit(cards.filter(isCardId), candidate).length);
  notes.push(`No faction was read, so took ${SUIT_INFO[suit].name}, the commonest suit.`);
  return suit;
}
