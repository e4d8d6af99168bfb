import { PREBUILT_DECKS, STARTER_DECK, type PrebuiltDeck } from "@/lib/engine/combat/prebuilt";
import { SHIPS } from "@/lib/engine/combat/ships";
import type { Outcome } from "@/lib/engine/core/contract";
import { at, sumBy } from "@/lib/engine/core/list";
import type { Skill } from "@/lib/engine/core/record";
import type { Pool } from "../runner";
import { describeScores, playMatches, scoreOf } from "./duels";

interface Meeting {
  decks: readonly [PrebuiltDeck, PrebuiltDeck];
  outcomes: Outcome[];
}

/** The scores of the decks that pass `ours` against those that pass `theirs`, mirrors left out. */
function scoresOf(
  meetings: readonly Meeting[],
  ours: (deck: PrebuiltDeck) => boolean,
  theirs = (deck: PrebuiltDeck): boolean => !ours(deck),
): number[] {
  return meetings.flatMap(({ decks: [first, second], outcomes }) => {
    if (ours(first) && theirs(second)) return outcomes.map((outcome) => scoreOf(outcome, 0));
    if (ours(second) && theirs(first)) return outcomes.map((outcome) => scoreOf(outcome, 1));
    return [];
  });
}

function pace(outcomes: readonly Outcome[]): Record<string, string | number> {
  const turns = outcomes.map((outcome) => outcome.turns).sort((a, b) => a - b);
  return {
    duels: outcomes.length,
    "first mover wins": describeScores(outcomes.map((outcome) => scoreOf(outcome, outcome.firstMover))),
    draws: describeScores(outcomes.map(({ winner }) => Number(winner === null))),
    "median turns": at(turns, turns.length >> 1),
  };
}

function matchups(meetings: readonly Meeting[], deck: PrebuiltDeck): (number | null)[] {
  return PREBUILT_DECKS.map((foe) => {
    const scores = scoresOf(
      meetings,
      (other) => other === deck,
      (other) => other === foe,
    );
    return foe === deck ? null : Math.round((100 * sumBy(scores, (score) => score)) / scores.length);
  });
}

async function meet(pool: Pool, pairs: Meeting["decks"][], skill: Skill, games: number): Promise<Meeting[]> {
  const results = await playMatches(
    pool,
    pairs.map((decks) => ({ decks, pilots: [skill, skill], games, seed: `${decks[0].id}/${decks[1].id}` })),
  );
  return pairs.map((decks, index) => ({ decks, outcomes: at(results, index) }));
}

/** Every prebuilt deck against every other. The starter is meant to be weaker, so the rest are rated without it. */
export async function roundRobin(pool: Pool, skill: Skill, games: number): Promise<void> {
  const pairs = PREBUILT_DECKS.flatMap((first, index) =>
    PREBUILT_DECKS.slice(index + 1).map((second) => [first, second] as const),
  );
  const meetings = await meet(pool, pairs, skill, games);
  const rated = meetings.filter(({ decks }) => !decks.includes(STARTER_DECK));
  const overall = (among: Meeting[], isOurs: (deck: PrebuiltDeck) => boolean): { wins: string } => ({
    wins: describeScores(scoresOf(among, isOurs)),
  });
  const decks = PREBUILT_DECKS.map((deck) => [
    deck.id,
    overall(deck === STARTER_DECK ? meetings : rated, (other) => other === deck),
  ]);
  console.table({ all: pace(meetings.flatMap(({ outcomes }) => outcomes)) });
  console.table({
    ...Object.fromEntries(decks),
    ...Object.fromEntries(SHIPS.map(({ id, name }) => [name, overall(rated, ({ ship }) => ship === id)])),
  });
  console.table(Object.fromEntries(PREBUILT_DECKS.map((deck) => [deck.id, matchups(meetings, deck)])));
}

export async function mirrors(pool: Pool, games: number): Promise<void> {
  const pairs = PREBUILT_DECKS.map((deck) => [deck, deck] as const);
  const meetings = await meet(pool, pairs, "normal", games);
  console.table(
    Object.fromEntries(meetings.map(({ decks, outcomes }) => [`${decks[0].id} mirror`, pace(outcomes)])),
  );
}
