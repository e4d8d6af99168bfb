import { at, maxBy, sumBy } from "@/lib/engine/core/list";
import { cardOf, sortCards, type CardId, type Position } from "./cards";
import { coupling, distanceBetween, EPSILON, WEAK_COUPLING } from "./coupling";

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
  const positions = sortCards(ids).map((id) => cardOf(id).position);
  const mean = (axis: number): number => sumBy(positions, (position) => at(position, axis)) / ids.length;
  const centroid: Position = [mean(0), mean(1), mean(2), mean(3)];
  return sumBy(positions, (position) => distanceBetween(position, centroid)) / ids.length;
}

export function geometricCluster(ids: readonly CardId[]): number {
  if (ids.length < 2) return 0;
  return Math.floor(Math.max(0, 1 - spreadOf(ids)) * GEOMETRIC.clusterMultiplier * ids.length + EPSILON);
}

/** The minimum spanning tree by distance, by Prim's algorithm. */
export function spanningTree(ids: readonly CardId[]): Edge[] {
  const outside = sortCards(ids);
  const inside = outside.splice(0, 1);
  const edges: Edge[] = [];
  while (outside.length > 0) {
    const crossings = inside.flatMap((from) => outside.map((to): [CardId, CardId] => [from, to]));
    const cards = maxBy(crossings, ([from, to]) => coupling(from, to));
    const strength = coupling(...cards);
    const qualifies = strength + EPSILON >= GEOMETRIC.chainThreshold;
    const points = qualifies ? Math.floor(GEOMETRIC.edgeMultiplier * strength + EPSILON) : 0;
    edges.push({ cards, coupling: strength, points });
    inside.push(...outside.splice(outside.indexOf(cards[1]), 1));
  }
  return edges;
}

/** Three or more cards, joined by edges that all qualify. */
export function isUnbrokenTree(edges: readonly Edge[]): boolean {
  return edges.length >= 2 && edges.every((edge) => edge.points > 0);
}
