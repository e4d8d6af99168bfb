import type { GameTypes, Seat } from "@/lib/engine/core/contract";
import type { Rng } from "@/lib/engine/core/rng";
import type { Npc } from "./npc";

/** What playing a game's decks against each other on fresh shuffles showed. */
export interface Matchup {
  /** The reviewed seat's win chance before the deal, with half the width of its 95% interval. */
  chance: number;
  margin: number;
  /** The game's own measure of each deck's strength, by seat, for its odds to allow for. */
  form: number[];
}

/** Whose chance is wanted, and what to work it out with. */
export interface Wager<G extends GameTypes> {
  seat: Seat;
  /** Plays every seat. */
  player: Npc<G>;
  /** Empty if the matchup has not been measured. */
  form: readonly number[];
  rng: Rng;
}

/** A position as a player would read it, and what that reading misses. */
export interface Standing {
  /** "You lead 412 to 380". */
  scoreboard: string;
  /** 1 if the scoreboard clearly favours the seat, −1 if it clearly does not, and otherwise 0. */
  lead: number;
  /** What the scoreboard leaves out, each a clause, with its rough worth to the seat in the scoreboard's unit. */
  unseen: { text: string; worth: number }[];
}

/** How the coach puts a win chance on the positions of a finished game. It may look at every hand. */
export interface Oddsmaker<G extends GameTypes> {
  /** `deal` gives an opening position of the same decks, shuffled anew. */
  matchup(deal: () => G["state"], wager: Wager<G>): Matchup;
  /** The same position, with all that nobody has seen yet drawn anew: the order of the decks, and rolls to come. */
  reshuffled(state: G["state"], rng: Rng): G["state"];
  /** From the hands as they are. It owes nothing to the order of the decks or to rolls still to come. */
  winChance(state: G["state"], wager: Wager<G>): number;
  /** One playout's result, which may stop early and estimate the rest. */
  rollout(state: G["state"], wager: Wager<G>): number;
  /** A form under which the position would be even, so that a game as good as decided can still teach; or null. */
  levelForm?(state: G["state"], form: readonly number[]): number[] | null;
  /** How many rollouts one whole review can afford. */
  rollouts(state: G["state"]): number;
  standing(state: G["state"], seat: Seat, form: readonly number[]): Standing;
  /** What chance did in these events, as a clause; null if nothing worth telling. */
  fortune(events: readonly G["event"][], seat: Seat): string | null;
}
