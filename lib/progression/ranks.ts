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
