import * as z from "zod/mini";
import type { Rules, Seat, Viewer } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { accept } from "@/lib/engine/core/result";
import { forkRng, pick, type Rng } from "@/lib/engine/core/rng";
import { cardListSchema, GAME_ACTION_SCHEMAS, promptIdSchema } from "../action-schema";
import type { CardId } from "../cards";
import { NO_SEAT } from "../check";
import { FACTION_IDS, factionSchema } from "../factions";
import { preview } from "../preview";
import { resonanceRules } from "../rules";
import { sample } from "../sample";
import { scoreFormation } from "../scoring";
import { redact, viewOf } from "../view";
import { isGameEvent } from "./advance";
import { dualConfigSchema } from "./config";
import { suggestedDeck } from "./decks";
import { perform } from "./flow";
import { DUAL_SEATS } from "./match";
import { checkMatch, matchFallback, matchPrompt } from "./prompt";
import type { DualAction, DualEvent, DualState, DualTypes, DualView } from "./types";

const actionSchema: z.ZodMiniType<DualAction> = z.discriminatedUnion("type", [
  ...GAME_ACTION_SCHEMAS,
  z.object({ type: z.literal("declare"), prompt: promptIdSchema, faction: factionSchema }),
  z.object({ type: z.literal("build"), prompt: promptIdSchema, cards: cardListSchema }),
  z.object({ type: z.literal("sideboard"), prompt: promptIdSchema, cards: cardListSchema }),
  z.object({ type: z.literal("forfeit-game"), prompt: promptIdSchema }),
]);

function matchView(state: DualState, viewer: Viewer): DualView {
  const declared = !state.factions.includes(null);
  return {
    viewer,
    config: state.config,
    stage: state.stage,
    results: state.results,
    ready: state.ready,
    outcome: state.outcome,
    factions: state.factions.map((faction, seat) => (declared || seat === viewer ? faction : null)),
    deckSizes: state.game && state.decks.map((deck) => deck.length),
    deck: viewer === null ? [] : at(state.decks, viewer),
    game: state.game && viewOf(state.game, viewer),
  };
}

function redactMatchEvent(event: DualEvent, viewer: Viewer): DualEvent {
  if (isGameEvent(event)) return redact(event, viewer);
  if (event.type === "faction-declared" && event.seat !== viewer) return { ...event, faction: null };
  if (event.type === "deck-submitted" && event.seat !== viewer) return { ...event, cards: null };
  return event;
}

function waitingOn(state: DualState): Seat[] {
  if (state.stage === "over") return [];
  if (state.stage === "play" && state.game) return [state.game.active];
  return DUAL_SEATS.filter((seat) => !at(state.ready, seat));
}

function sampleMatch(view: DualView, rng: Rng): DualState {
  const { viewer, deckSizes, deck, ...match } = view;
  const game = view.game && sample(view.game, rng);
  const factions = view.factions.map(
    (faction, seat) => faction ?? (at(view.ready, seat) ? pick(rng, FACTION_IDS) : null),
  );
  const guessDeck = (seat: Seat): CardId[] => {
    const faction = factions[seat];
    if (game) return at(game.piles, seat).list;
    return faction && !view.factions.includes(null) && at(view.ready, seat) ? suggestedDeck(faction) : [];
  };
  const decks = DUAL_SEATS.map((seat) => (seat === viewer ? deck : guessDeck(seat)));
  return { ...match, seed: forkRng(rng).join(), factions, decks, game };
}

export const dualRules: Rules<DualTypes> = {
  id: "dual",
  // A match changes whenever its games do, so the two share their versions.
  version: resonanceRules.version,
  upgrades: resonanceRules.upgrades,
  configSchema: dualConfigSchema,
  actionSchema,
  seatCount: () => DUAL_SEATS.length,
  setup: (config, seed) => ({
    state: {
      config,
      seed,
      stage: "declare",
      results: [],
      ready: [false, false],
      outcome: null,
      factions: [null, null],
      decks: [[], []],
      game: null,
    },
    events: [],
  }),
  apply(state, seat, action) {
    const refusal = DUAL_SEATS.includes(seat) ? checkMatch(matchView(state, seat), action) : NO_SEAT;
    return refusal ? { ok: false, refusal } : accept(perform(state, seat, action));
  },
  waitingOn,
  view: matchView,
  redact: redactMatchEvent,
  outcome: (state) => state.outcome,
  prompt: matchPrompt,
  check: checkMatch,
  preview(view, draft) {
    if (view.game) return preview(view.game, draft);
    const refusal = { code: "no-game", message: "The first game has not begun." };
    return {
      refusal,
      score: scoreFormation([], "spades"),
      abilityPoints: 0,
      total: 0,
      changes: [0, 0],
      handAfter: 0,
    };
  },
  fallback: matchFallback,
  sample: sampleMatch,
};
