export const RANKS = [
  { name: "Bronze", points: 0 },
  { name: "Silver", points: 100 },
  { name: "Gold", points: 300 },
  { name: "Platinum", points: 600 },
  { name: "Diamond", points: 1000 },
  { name: "Legendary", points: 1500 },
] as const;

export type RankName = (typeof RANKS)[number]["name"];

export function rankOf(points: number): RankName {
  return (RANKS.findLast((rank) => rank.points <= points) ?? RANKS[0]).name;
}

export const RANKED = {
  win: 25,
  /** Points for a win at Gold or above. */
  highWin: 20,
  loss: 20,
  /** Points lost by a loser in the lower rank bracket. */
  underdogLoss: 10,
  /** Ranked games that count each day between the same two accounts. */
  countedGamesPerDay: 3,
  /** The chance of a token for a ranked Card Combat win that counts. */
  tokenChance: 0.25,
} as const;

function bracketOf(points: number): number {
  return RANKS.findLastIndex((rank) => rank.points <= points);
}

const GOLD = RANKS.findIndex((rank) => rank.name === "Gold");

/** Whether two pilots are close enough, one bracket up or down, for a ranked game. */
export function canDuel(points: number, otherPoints: number): boolean {
  return Math.abs(bracketOf(points) - bracketOf(otherPoints)) <= 1;
}

export function pointsAfterWin(points: number): number {
  return points + (bracketOf(points) >= GOLD ? RANKED.highWin : RANKED.win);
}

export function pointsAfterLoss(points: number, winnerPoints: number): number {
  const isUnderdog = bracketOf(points) < bracketOf(winnerPoints);
  return Math.max(0, points - (isUnderdog ? RANKED.underdogLoss : RANKED.loss));
}
