import { PREBUILT_DECKS, type PrebuiltDeck } from "@/lib/engine/combat/prebuilt";
import { SHIPS } from "@/lib/engine/combat/ships";
import type { Outcome } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import type { Skill } from "@/lib/engine/core/record";
import type { Pool } from "../runner";
import { describeScores, playMatches, scoreOf, type Match } from "./duels";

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

function matchups(meetings: readonly Meeting[], deck: PrebuiltDeck): Record<string, string> {
  const against = PREBUILT_DECKS.map((foe) => {
    const scores = scoresOf(
      meetings,
      (other) => other === deck,
      (other) => other === foe,
    );
    return [foe.id, foe === deck ? "" : describeScores(scores)];
  });
  return Object.fromEntries(against);
}

/** Every prebuilt deck against every other and itself. */
export async function roundRobin(pool: Pool, skill: Skill, games: number): Promise<void> {
  const pairs = PREBUILT_DECKS.flatMap((first, index) =>
    PREBUILT_DECKS.slice(index).map((second) => [first, second] as const),
  );
  const results = await playMatches(
    pool,
    pairs.map((decks) => ({ decks, skills: [skill, skill], games, seed: `${decks[0].id}/${decks[1].id}` })),
  );
  const meetings = pairs.map((decks, index) => ({ decks, outcomes: at(results, index) }));
  const mirrors = meetings.filter(({ decks }) => decks[0] === decks[1]);

  console.table({
    all: pace(results.flat()),
    ...Object.fromEntries(mirrors.map(({ decks, outcomes }) => [`${decks[0].id} mirror`, pace(outcomes)])),
  });
  const overall = (isOurs: (deck: PrebuiltDeck) => boolean): { wins: string } => ({
    wins: describeScores(scoresOf(meetings, isOurs)),
  });
  console.table({
    ...Object.fromEntries(PREBUILT_DECKS.map((deck) => [deck.id, overall((other) => other === deck)])),
    ...Object.fromEntries(SHIPS.map(({ id, name }) => [name, overall(({ ship }) => ship === id)])),
  });
  console.table(Object.fromEntries(PREBUILT_DECKS.map((deck) => [deck.id, matchups(meetings, deck)])));
}

/** Mirror duels with each prebuilt deck. Each deal is played twice, with the seats swapped. */
export async function compareSkills(
  pool: Pool,
  [ours, theirs]: [Skill, Skill],
  deals: number,
): Promise<void> {
  const matches = PREBUILT_DECKS.flatMap((deck): Match[] => {
    const match = { decks: [deck, deck], games: deals, seed: `skill/${deck.id}` } as const;
    return [
      { ...match, skills: [ours, theirs] },
      { ...match, skills: [theirs, ours] },
    ];
  });
  const results = await playMatches(pool, matches);
  const scores = PREBUILT_DECKS.map((_, index) =>
    [0, 1].flatMap((seat) => at(results, 2 * index + seat).map((outcome) => scoreOf(outcome, seat))),
  );
  const rows = PREBUILT_DECKS.map(({ id }, index) => [id, { wins: describeScores(at(scores, index)) }]);
  console.table({ ...Object.fromEntries(rows), all: { wins: describeScores(scores.flat()) } });
  console.log(`${scores.flat().length} duels`);
}
