import * as z from "zod/mini";
import type { Rules, Viewer } from "@/lib/engine/core/contract";
import { at, without } from "@/lib/engine/core/list";
import { between } from "@/lib/engine/core/parse";
import { accept } from "@/lib/engine/core/result";
import { forkRng, shuffled, type Rng } from "@/lib/engine/core/rng";
import { RUNNER } from "@/lib/engine/run/run";
import type { CardId } from "../cards";
import { combatRules } from "../CombatEngine";
import type { CombatState, CombatView } from "../types";
import { isDuelEvent } from "./advance";
import { expeditionConfigSchema } from "./config";
import { launch, perform } from "./flow";
import { activeDuel, chooseAction, runPrompt, runRefusal, serviceOf, choiceRefusal } from "./legality";
import type { ExpeditionAction, ExpeditionState, ExpeditionTypes, ExpeditionView } from "./types";

const prompt = z.string().check(z.maxLength(40));
// Variants have no list of ids. The rules accept only one that the hand or the deck holds.
const cardSchema = z.string().check(z.maxLength(80)) as z.ZodMiniType<string> as z.ZodMiniType<CardId>;
const cardsSchema = z.array(cardSchema).check(z.maxLength(12));

const actionSchema: z.ZodMiniType<ExpeditionAction> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("choose"), prompt, option: between(0, 199), card: z.optional(cardSchema) }),
  z.object({ type: z.literal("turn"), prompt, play: cardsSchema, jettison: cardsSchema }),
  z.object({ type: z.literal("concede") }),
]);

function viewOf({ seed, duel, ...run }: ExpeditionState, viewer: Viewer): ExpeditionView {
  return { ...run, viewer, duel: duel && combatRules.view(duel, viewer) };
}

/** Only the order of the player's own deck is hidden. */
function sampleDuel({ viewer, hand, decklist, ...duel }: CombatView, rng: Rng): CombatState {
  const { discard, queue } = duel.ships[RUNNER];
  const deck = shuffled(rng, without(decklist, [...hand, ...discard, ...queue]).sort());
  const none = { decklist: [], hand: [], deck: [], rng: forkRng(rng) };
  return { ...duel, piles: [{ decklist, hand, deck, rng: forkRng(rng) }, none], luck: forkRng(rng) };
}

/** A run for one seat, which wraps its fights. */
export const expeditionRules: Rules<ExpeditionTypes> = {
  id: "expedition",
  version: 1,
  upgrades: {},
  configSchema: expeditionConfigSchema,
  actionSchema,
  seatCount: () => 1,
  setup: launch,
  apply(state, seat, action) {
    const refusal = runRefusal(viewOf(state, seat), action);
    return refusal ? { ok: false, refusal } : accept(perform(state, action));
  },
  waitingOn: (state) => (state.outcome ? [] : [RUNNER]),
  view: viewOf,
  redact: (event, viewer) => (isDuelEvent(event) ? combatRules.redact(event, viewer) : event),
  outcome: (state) => state.outcome,
  prompt: runPrompt,
  check: runRefusal,
  preview: ({ duel }, draft) => (duel && !duel.outcome ? combatRules.preview(duel, draft) : null),
  fallback(view) {
    const duel = activeDuel(view);
    if (duel) return combatRules.fallback(duel);
    const { options } = at(view.scenes, 0);
    return chooseAction(
      view,
      options.findLastIndex((option) => !choiceRefusal(view, option) && !serviceOf(option)),
    );
  },
  sample: ({ viewer, duel, ...run }, rng) => ({
    ...run,
    seed: forkRng(rng).join(),
    duel: duel && sampleDuel(duel, rng),
  }),
};
