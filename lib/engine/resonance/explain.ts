import { capitalised, counted } from "@/lib/engine/core/words";
import {
  ACE_VALUE,
  cardAt,
  cardLabels,
  cardsOfSuit,
  cardValue,
  CENTER_VALUE,
  KING_VALUE,
  sortCards,
  SUIT_INFO,
  SUITS,
  type CardId,
} from "./cards";
import { FACTION_POINTS, FACTIONS, type Faction } from "./factions";
import { GEOMETRIC, isUnbrokenTree, spanningTree, spreadOf } from "./geometry";
import {
  coherenceOf,
  linksOf,
  POINTS,
  RESONANCE_TIERS,
  resonanceTier,
  SCORE_PARTS,
  scoreFormation,
  type Score,
  type ScorePart,
  type Scoring,
} from "./scoring";

export interface Reason {
  text: string;
  points: number;
  /** The cards that earn these points. */
  cards: CardId[];
}

export interface ExplainedPart {
  part: ScorePart;
  label: string;
  points: number;
  /** How this part is earned in general. */
  rule: string;
  /** What this formation earns it for. Their points add up to the part's. */
  reasons: Reason[];
}

/** How each part is earned, in a sentence. */
export function scoringRules(faction: Faction, scoring: Scoring = "standard"): Record<ScorePart, string> {
  const tiers = RESONANCE_TIERS.map((tier) => `+${tier.points} from ${tier.coherence}`).join(", ");
  const geometric = scoring === "geometric";
  return {
    base: `The cards' values added up, from ${ACE_VALUE} for an Ace to ${KING_VALUE} for a King.`,
    cluster: geometric
      ? `Up to ${GEOMETRIC.clusterMultiplier} a card: the closer they lie in the tesseract, the more.`
      : `+${POINTS.clusterPerLink} per link (neighbouring values of one suit), +${POINTS.clusterPerPair} per pair of one value in different suits.`,
    chain: geometric
      ? `${GEOMETRIC.edgeMultiplier} × each coupling of ${GEOMETRIC.chainThreshold} or more on the shortest tree that joins the cards, +${POINTS.unbrokenChain} if it joins three or more without a weak one.`
      : `+${POINTS.chainPerLink} per link, +${POINTS.chainPerRepeat} per repeated value, +${POINTS.unbrokenChain} once for three or more in a row in one suit.`,
    resonance: `Two or more cards whose phases point the same way. By coherence: ${tiers}.`,
    faction: FACTIONS[faction].bonus,
    special: `+${POINTS.perfectCenter} for a ${CENTER_VALUE} of every suit, +${POINTS.fullAxis} for the Ace and King of one suit.`,
  };
}

/** All six parts of a formation's score, each with what earned it. */
export function explainScore(
  ids: readonly CardId[],
  faction: Faction,
  scoring: Scoring = "standard",
): ExplainedPart[] {
  const cards = sortCards(ids);
  const score = scoreFormation(cards, faction, scoring);
  const rules = scoringRules(faction, scoring);
  const geometric = scoring === "geometric";
  const reasons: Record<ScorePart, Reason[]> = {
    base: cards.length > 0 ? [{ text: cards.map(cardValue).join(" + "), points: score.base, cards }] : [],
    cluster: geometric
      ? spreadReasons(cards, score)
      : [...linkReasons(cards, POINTS.clusterPerLink), ...pairReasons(cards)],
    chain: geometric
      ? treeReasons(cards)
      : [...linkReasons(cards, POINTS.chainPerLink), ...repeatReasons(cards), ...runReasons(cards)],
    resonance: resonanceReasons(cards, score),
    faction: score.faction > 0 ? [factionReason(cards, faction, score.faction)] : [],
    special: specialReasons(cards),
  };
  return SCORE_PARTS.map((part) => ({
    part,
    label: capitalised(part),
    points: score[part],
    rule: rules[part],
    reasons: reasons[part],
  }));
}

function named(name: string, cards: CardId[], points: number): Reason {
  return { text: `${name} ${cardLabels(cards)}`, points, cards };
}

/** Rounded down, so that a near miss never reads as the threshold it missed. */
export function twoPlaces(amount: number): string {
  return (Math.floor(amount * 100 + 1e-6) / 100).toFixed(2);
}

function linkReasons(cards: CardId[], points: number): Reason[] {
  return linksOf(cards).map((link) => named("Link", link, points));
}

function pairReasons(cards: CardId[]): Reason[] {
  return cards.flatMap((first, index) =>
    cards
      .slice(index + 1)
      .filter((second) => second !== first && cardValue(second) === cardValue(first))
      .map((second) => named("Pair", [first, second], POINTS.clusterPerPair)),
  );
}

function repeatReasons(cards: CardId[]): Reason[] {
  return [...new Set(cards.map(cardValue))]
    .map((value) => cards.filter((id) => cardValue(id) === value))
    .filter((same) => same.length > 1)
    .map((same) => named("Repeat", same, POINTS.chainPerRepeat * (same.length - 1)));
}

function runReasons(cards: CardId[]): Reason[] {
  const links = linksOf(cards);
  const joined = links.filter(([low, high]) => links.some((other) => other[0] === high || other[1] === low));
  return joined.length > 0 ? [named("Unbroken", [...new Set(joined.flat())], POINTS.unbrokenChain)] : [];
}

function spreadReasons(cards: CardId[], score: Score): Reason[] {
  if (cards.length < 2) return [];
  const text = `${counted(cards.length, "card")}, on average ${spreadOf(cards).toFixed(2)} from their middle`;
  return [{ text, points: score.cluster, cards }];
}

function treeReasons(cards: CardId[]): Reason[] {
  const edges = spanningTree(cards);
  const reasons = edges.map((edge) => named(`Coupling ${twoPlaces(edge.coupling)}`, edge.cards, edge.points));
  return isUnbrokenTree(edges) ? [...reasons, named("Unbroken", cards, POINTS.unbrokenChain)] : reasons;
}

function resonanceReasons(cards: CardId[], score: Score): Reason[] {
  if (cards.length < 2) return [];
  const { coherence } = coherenceOf(cards);
  const name = resonanceTier(coherence)?.name ?? "Out of phase";
  return [{ text: `${name}: coherence ${twoPlaces(coherence)}`, points: score.resonance, cards }];
}

function factionReason(cards: CardId[], faction: Faction, points: number): Reason {
  if (faction === "diamonds")
    return { text: `${FACTIONS.diamonds.passive.name}: ${counted(cards.length, "card")}`, points, cards };
  const own = cardsOfSuit(cards, faction);
  if (faction !== "hearts")
    return { text: counted(own.length, SUIT_INFO[faction].singular), points, cards: own };
  const high = own.filter((id) => cardValue(id) >= FACTION_POINTS.highHeartValue);
  return { text: counted(high.length, "high Heart"), points, cards: high };
}

function specialReasons(cards: CardId[]): Reason[] {
  const center = SUITS.map((suit) => cardAt(suit, CENTER_VALUE).id);
  const axes = SUITS.map((suit) => [cardAt(suit, ACE_VALUE).id, cardAt(suit, KING_VALUE).id]);
  return [
    named("Perfect Center", center, POINTS.perfectCenter),
    ...axes.map((axis) => named("Full Axis", axis, POINTS.fullAxis)),
  ].filter((reason) => reason.cards.every((id) => cards.includes(id)));
}
