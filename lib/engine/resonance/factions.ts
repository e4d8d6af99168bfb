import * as z from "zod/mini";
import { SUITS, type Suit } from "./cards";

/** A faction is named by its suit. */
export type Faction = Suit;
export const FACTION_IDS = SUITS;
export const factionSchema = z.enum(FACTION_IDS);

/** The numbers behind the faction part of a score, and the Hearts passive. */
export const FACTION_POINTS = {
  perExtraSpade: 3,
  perHighHeart: 2,
  highHeartValue: 8,
  brilliance: 5,
  brillianceCards: 3,
  perClub: 2,
  perOpposingHeart: 2,
} as const;

export interface FactionInfo {
  id: Faction;
  name: string;
  playstyle: string;
  /** What the faction part of a score pays. */
  bonus: string;
  passive: { name: string; text: string };
}

export const FACTIONS: Record<Faction, FactionInfo> = {
  spades: {
    id: "spades",
    name: "Temporal Weavers",
    playstyle: "Weave long runs, take the best threads back, and know what is coming.",
    bonus: `+${FACTION_POINTS.perExtraSpade} for each Spade after the first.`,
    passive: {
      name: "Glimpse",
      text: "After you score a formation with a Spade, you see the top card of your deck until it is drawn.",
    },
  },
  hearts: {
    id: "hearts",
    name: "Valence Shapers",
    playstyle: "Feed on what opponents play, and save up for one great swell.",
    bonus: `+${FACTION_POINTS.perHighHeart} for each Heart of value ${FACTION_POINTS.highHeartValue} or more.`,
    passive: {
      name: "Empathy",
      text: `You gain ${FACTION_POINTS.perOpposingHeart} for each Heart in a formation that an opponent scores.`,
    },
  },
  diamonds: {
    id: "diamonds",
    name: "Radiant Catalysts",
    playstyle: "Burn high cards for sudden points, and scorch whoever leads.",
    bonus: `+${FACTION_POINTS.brilliance} for ${FACTION_POINTS.brillianceCards} or more cards of any suits.`,
    passive: {
      name: "Brilliance",
      text: `A formation of ${FACTION_POINTS.brillianceCards} or more cards scores +${FACTION_POINTS.brilliance}, as its faction part.`,
    },
  },
  clubs: {
    id: "clubs",
    name: "Foundation Builders",
    playstyle: "Make every small card count, and let nobody knock it down.",
    bonus: `+${FACTION_POINTS.perClub} for each Club.`,
    passive: {
      name: "Bedrock",
      text: "Opponents' abilities cannot touch your cards: Time Lock and Drain cannot target you.",
    },
  },
};
