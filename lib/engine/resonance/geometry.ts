import { at, sumBy } from "@/lib/engine/core/list";
import { cardOf, type Card, type CardId } from "./cards";
import { couplingAt, distanceBetween, EPSILON, WEAK_COUPLING } from "./coupling";

/** The numbers of geometric scoring, which replaces the cluster and chain parts. */
export const GEOMETRIC = {
  clusterMultiplier: 20,
  edgeMultiplier: 10,
  chainThreshold: WEAK_COUPLING,
} as const;

export interface Edge {
  cards: [CardId, CardId];
  coupling: number;
  /** 0 when the coupling is under the chain threshold. */
  points: number;
}

/** The cards' mean distance to their centroid. */
export function spreadOf(ids: readonly CardId[]): number {
  const cards = ids.map(cardOf);
  const centroid: [number, number, number, number] = [0, 0, 0, 0];
  for (const { suitIndex, coordinate } of cards)
    centroid[suitIndex] = at(centroid, suitIndex) + coordinate / ids.length;
  return sumBy(cards, (card) => distanceBetween(card.position, centroid)) / ids.length;
}

export function geometricCluster(ids: readonly CardId[]): number {
  if (ids.length < 2) return 0;
  return Math.floor(Math.max(0, 1 - spreadOf(ids)) * GEOMETRIC.clusterMultiplier * ids.length + EPSILON);
}

/** The minimum spanning tree by distance, by Prim's algorithm. */
export function spanningTree(ids: readonly CardId[]): Edge[] {
  const outside = ids.map(cardOf).sort((first, second) => first.index - second.index);
  const inside = outside.splice(0, 1);
  const edges: Edge[] = [];
  while (outside.length > 0) {
    const [from, to, distance] = shortestCrossing(inside, outside);
    const strength = couplingAt(distance);
    const qualifies = strength + EPSILON >= GEOMETRIC.chainThreshold;
    const points = qualifies ? Math.floor(GEOMETRIC.edgeMultiplier * strength + EPSILON) : 0;
    edges.push({ cards: [from.id, to.id], coupling: strength, points });
    inside.push(to);
    outside.splice(outside.indexOf(to), 1);
  }
  return edges;
}

function shortestCrossing(inside: readonly Card[], outside: readonly Card[]): [Card, Card, number] {
  let shortest: [Card, Card, number] = [at(inside, 0), at(outside, 0), Infinity];
  for (const from of inside) {
    for (const to of outside) {
      const distance = distanceBetween(from.position, to.position);
      if (distance < shortest[2]) shortest = [from, to, distance];
    }
  }
  return shortest;
}

/** Three or more cards, joined by edges that all qualify. */
export function isUnbrokenTree(edges: readonly Edge[]): boolean {
  return edges.length >= 2 && edges.every((edge) => edge.points > 0);
}
