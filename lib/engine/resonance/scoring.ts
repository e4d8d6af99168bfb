import { at, sumBy } from "@/lib/engine/core/list";
import {
  ACE_VALUE,
  CARDS,
  cardOf,
  CENTER_VALUE,
  KING_VALUE,
  sortCards,
  type Card,
  type CardId,
} from "./cards";
import { EPSILON } from "./coupling";
import { FACTION_POINTS, type Faction } from "./factions";
import { geometricCluster, isUnbrokenTree, spanningTree } from "./geometry";

export const SCORINGS = ["standard", "geometric"] as const;
export type Scoring = (typeof SCORINGS)[number];

export const MAX_FORMATION = 5;

export const POINTS = {
  clusterPerLink: 5,
  clusterPerPair: 3,
  chainPerLink: 8,
  chainPerRepeat: 4,
  unbrokenChain: 15,
  perfectCenter: 40,
  fullAxis: 20,
} as const;

/** Highest first. */
export const RESONANCE_TIERS = [
  { name: "Perfect Resonance", coherence: 0.9, points: 30 },
  { name: "Strong Resonance", coherence: 0.7, points: 20 },
  { name: "Moderate Resonance", coherence: 0.5, points: 10 },
] as const;
export type ResonanceTier = (typeof RESONANCE_TIERS)[number];

export const SCORE_PARTS = ["base", "cluster", "chain", "resonance", "faction", "special"] as const;
export type ScorePart = (typeof SCORE_PARTS)[number];
export type Score = Record<ScorePart | "total", number>;

/** The Kuramoto order parameter: the length and the direction of the phases' mean vector. */
export interface Coherence {
  coherence: number;
  /** Radians in [0, 2π). */
  angle: number;
}

const COSINES = Float64Array.from(CARDS, (card) => Math.cos(card.phase));
const SINES = Float64Array.from(CARDS, (card) => Math.sin(card.phase));

export function coherenceOf(ids: readonly CardId[]): Coherence {
  const x = sumBy(ids, (id) => at(COSINES, cardOf(id).index));
  const y = sumBy(ids, (id) => at(SINES, cardOf(id).index));
  return {
    coherence: ids.length === 0 ? 0 : Math.min(1, Math.hypot(x, y) / ids.length),
    angle: (Math.atan2(y, x) + 2 * Math.PI) % (2 * Math.PI),
  };
}

export function resonanceTier(coherence: number): ResonanceTier | null {
  for (const tier of RESONANCE_TIERS) if (coherence + EPSILON >= tier.coherence) return tier;
  return null;
}

/** Each pair of neighbouring values in one suit, lower card first. A second copy makes no second link. */
export function linksOf(ids: readonly CardId[]): [CardId, CardId][] {
  const sorted = sortCards(ids);
  return sorted.slice(1).flatMap((upper, place): [CardId, CardId][] => {
    const lower = at(sorted, place);
    const [low, high] = [cardOf(lower), cardOf(upper)];
    return low.suit === high.suit && low.value + 1 === high.value ? [[lower, upper]] : [];
  });
}

export function scoreFormation(
  ids: readonly CardId[],
  faction: Faction,
  scoring: Scoring = "standard",
): Score {
  return scoreCards(ids.map(cardOf), faction, scoring);
}

const CENTER_BIT = 1 << CENTER_VALUE;
const AXIS_BITS = (1 << ACE_VALUE) | (1 << KING_VALUE);

/** `scoreFormation` for cards already looked up. Search lives here, so each suit is a bit set of its values. */
export function scoreCards(cards: readonly Card[], faction: Faction, scoring: Scoring): Score {
  let spades = 0;
  let hearts = 0;
  let diamonds = 0;
  let clubs = 0;
  let base = 0;
  let x = 0;
  let y = 0;
  let bonusCards = 0;
  for (const { value, suit, suitIndex, index } of cards) {
    const bit = 1 << value;
    if (suitIndex === 0) spades |= bit;
    else if (suitIndex === 1) hearts |= bit;
    else if (suitIndex === 2) diamonds |= bit;
    else clubs |= bit;
    base += value;
    if (suit === faction && (suit !== "hearts" || value >= FACTION_POINTS.highHeartValue)) bonusCards++;
    x += COSINES[index] ?? 0;
    y += SINES[index] ?? 0;
  }

  let cluster: number;
  let chain: number;
  if (scoring === "standard") {
    const links = linkCount(spades) + linkCount(hearts) + linkCount(diamonds) + linkCount(clubs);
    const repeats = cards.length - bitCount(spades | hearts | diamonds | clubs);
    const mixed = ((spades & hearts) | (diamonds & clubs) | ((spades | hearts) & (diamonds | clubs))) !== 0;
    const unbroken = hasRun(spades) || hasRun(hearts) || hasRun(diamonds) || hasRun(clubs);
    cluster = POINTS.clusterPerLink * links + (mixed ? POINTS.clusterPerPair * pairCount(cards) : 0);
    chain =
      POINTS.chainPerLink * links + POINTS.chainPerRepeat * repeats + (unbroken ? POINTS.unbrokenChain : 0);
  } else {
    const ids = cards.map((card) => card.id);
    const edges = spanningTree(ids);
    cluster = geometricCluster(ids);
    chain = sumBy(edges, (edge) => edge.points) + (isUnbrokenTree(edges) ? POINTS.unbrokenChain : 0);
  }

  const resonance =
    cards.length < 2 ? 0 : (resonanceTier(Math.sqrt(x * x + y * y) / cards.length)?.points ?? 0);
  const center = spades & hearts & diamonds & clubs & CENTER_BIT ? POINTS.perfectCenter : 0;
  const special = center + axisPoints(spades) + axisPoints(hearts) + axisPoints(diamonds) + axisPoints(clubs);
  const bonus = factionPoints(faction, cards.length, bonusCards);
  const total = base + cluster + chain + resonance + bonus + special;
  return { base, cluster, chain, resonance, faction: bonus, special, total };
}

function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

function linkCount(values: number): number {
  return bitCount(values & (values >> 1));
}

function hasRun(values: number): boolean {
  return (values & (values >> 1) & (values >> 2)) !== 0;
}

function axisPoints(values: number): number {
  return (values & AXIS_BITS) === AXIS_BITS ? POINTS.fullAxis : 0;
}

export function pairCount(cards: readonly Card[]): number {
  let pairs = 0;
  for (let place = 1; place < cards.length; place++) {
    const { value, suitIndex } = cards[place] as Card;
    for (let earlier = 0; earlier < place; earlier++) {
      const other = cards[earlier] as Card;
      if (other.value === value && other.suitIndex !== suitIndex) pairs++;
    }
  }
  return pairs;
}

/** `bonusCards` are those of the faction's suit; for Hearts, only the high ones. */
function factionPoints(faction: Faction, size: number, bonusCards: number): number {
  if (faction === "diamonds") return size >= FACTION_POINTS.brillianceCards ? FACTION_POINTS.brilliance : 0;
  if (faction === "spades") return Math.max(0, bonusCards - 1) * FACTION_POINTS.perExtraSpade;
  return bonusCards * (faction === "hearts" ? FACTION_POINTS.perHighHeart : FACTION_POINTS.perClub);
}
