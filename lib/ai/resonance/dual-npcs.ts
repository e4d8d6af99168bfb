import type { Npc, Npcs, Strategy } from "@/lib/ai/npc";
import { at, without } from "@/lib/engine/core/list";
import type { Skill } from "@/lib/engine/core/record";
import { pick, type Rng } from "@/lib/engine/core/rng";
import { cardValue, type CardId } from "@/lib/engine/resonance/cards";
import { deckProblems, sideboardOf } from "@/lib/engine/resonance/deck";
import { MATCH_RULES } from "@/lib/engine/resonance/dual/config";
import { suggestedDeck } from "@/lib/engine/resonance/dual/decks";
import { otherSeat, stageId, winsOf } from "@/lib/engine/resonance/dual/match";
import { matchFallback, matchPrompt, ownFaction } from "@/lib/engine/resonance/dual/prompt";
import { dualRules } from "@/lib/engine/resonance/dual/rules";
import type { DualAction, DualTypes, DualView } from "@/lib/engine/resonance/dual/types";
import { FACTION_IDS, type Faction } from "@/lib/engine/resonance/factions";
import type { ResonanceAction, ResonanceTypes } from "@/lib/engine/resonance/types";
import { resonanceNpcs, resonanceStrategy } from "./npcs";
import { lookAhead } from "./outlook";
import { planningWork } from "./work";

/** Random swaps by which a first build strays from the strongest known one. */
const EXPERIMENTS: Record<Skill, number> = { easy: 10, normal: 2, hard: 0 };

function swapped(faction: Faction, deck: CardId[], out: CardId, added: CardId): CardId[] | null {
  const cards = [...without(deck, [out]), added];
  return deckProblems({ faction, cards }, "dual").length === 0 ? cards : null;
}

function build(faction: Faction, experiments: number, rng: Rng): CardId[] {
  let deck = suggestedDeck(faction);
  for (let tried = 0; tried < experiments; tried++)
    deck = swapped(faction, deck, pick(rng, deck), pick(rng, sideboardOf(deck))) ?? deck;
  return deck;
}

/** Trades the lowest cards that are not in the strongest known build for the highest that are. */
function sideboard(faction: Faction, before: CardId[]): CardId[] {
  const ideal = suggestedDeck(faction);
  const byValue = (cards: CardId[]): CardId[] => cards.sort((a, b) => cardValue(a) - cardValue(b));
  let deck = before;
  let swaps = 0;
  for (const out of byValue(without(before, ideal))) {
    if (swaps === MATCH_RULES.maxSwaps) break;
    const options = byValue(without(ideal, deck)).map((added) => swapped(faction, deck, out, added));
    const better = options.findLast((cards) => cards !== null);
    if (!better) continue;
    deck = better;
    swaps++;
  }
  return deck;
}

function sideboardAction(view: DualView): DualAction {
  return { type: "sideboard", prompt: stageId(view), cards: sideboard(ownFaction(view), view.deck) };
}

function matchNpc(skill: Skill): Npc<DualTypes> {
  return (view, rng) => {
    if (view.stage === "play" && view.game) return resonanceNpcs[skill](view.game, rng);
    const prompt = stageId(view);
    if (view.stage === "declare") return { type: "declare", prompt, faction: pick(rng, FACTION_IDS) };
    if (view.stage === "sideboard") return sideboardAction(view);
    return { type: "build", prompt, cards: build(ownFaction(view), EXPERIMENTS[skill], rng) };
  };
}

export const dualNpcs: Npcs<DualTypes> = {
  easy: matchNpc("easy"),
  normal: matchNpc("normal"),
  hard: matchNpc("hard"),
};

/** The chance of taking the match from this standing, if each game to come is a coin toss. */
function evenMatchChance(own: number, other: number): number {
  if (own >= MATCH_RULES.winsNeeded) return 1;
  if (other >= MATCH_RULES.winsNeeded) return 0;
  return (evenMatchChance(own + 1, other) + evenMatchChance(own, other + 1)) / 2;
}

export const dualStrategy: Strategy<DualTypes> = {
  candidates(view, limit) {
    const prompt = matchPrompt(view);
    if (!prompt) return [];
    if (view.stage === "play" && view.game) return resonanceStrategy.candidates(view.game, limit);
    if (view.stage === "declare")
      return FACTION_IDS.slice(0, limit).map((faction) => ({ type: "declare", prompt: prompt.id, faction }));
    return [view.stage === "sideboard" ? sideboardAction(view) : matchFallback(view)];
  },
  playout: dualNpcs.normal,
  work: ({ game }) => (game ? planningWork(game) : 0),
  rollout(state, seat, rng, player = dualNpcs.normal) {
    if (state.outcome) return state.outcome.winner === seat ? 1 : 0;
    const wins = winsOf(state);
    const [own, other] = [at(wins, seat), at(wins, otherSeat(seat))];
    if (state.stage !== "play" || !state.game) return evenMatchChance(own, other);
    const match = dualRules.view(state, seat);
    const inGame: Npc<ResonanceTypes> = (game, dice) => player({ ...match, game }, dice) as ResonanceAction;
    const chance = lookAhead(state.game, seat, inGame, rng);
    return chance * evenMatchChance(own + 1, other) + (1 - chance) * evenMatchChance(own, other + 1);
  },
};
