import * as z from "zod/mini";
import type { Rules, Viewer } from "@/lib/engine/core/contract";
import { at } from "@/lib/engine/core/list";
import { between } from "@/lib/engine/core/parse";
import { accept } from "@/lib/engine/core/result";
import { forkRng } from "@/lib/engine/core/rng";
import { idSchema } from "@/lib/engine/run/content";
import { RUNNER } from "@/lib/engine/run/run";
import { gameActionSchemas, promptIdSchema as prompt } from "../action-schema";
import { SUITS, type CardId } from "../cards";
import { resonanceRules } from "../rules";
import { isTrialEvent } from "./advance";
import { ascentConfigSchema } from "./config";
import { launch, perform } from "./flow";
import { ascentPrompt, ascentRefusal, openTrial, takeAction } from "./legality";
import type { AscentAction, AscentState, AscentTypes, AscentView } from "./types";

const card = z
  .string()
  .check(
    z.regex(/^([2-9AJQK]|10)[SHDC](:[a-z0-9-]{1,40})?$/, "Not a card"),
  ) as z.ZodMiniType<string> as z.ZodMiniType<CardId>;
const cards = z.array(card).check(z.maxLength(24));
const plane = z.object({ from: z.enum(SUITS), to: z.enum(SUITS) });

const actionSchema: z.ZodMiniType<AscentAction> = z.discriminatedUnion("type", [
  ...gameActionSchemas(cards),
  z.object({ type: z.literal("rotate"), prompt, cards, plane }),
  z.object({
    type: z.literal("take"),
    prompt,
    option: between(0, 99),
    card: z.optional(card),
    plane: z.optional(plane),
  }),
  z.object({ type: z.literal("sell"), prompt, relic: idSchema }),
]);

function viewOf({ seed, game, ...run }: AscentState, viewer: Viewer): AscentView {
  return { ...run, viewer, game: game && resonanceRules.view(game, viewer) };
}

/** A run for one seat, which wraps its trials. */
export const ascentRules: Rules<AscentTypes> = {
  id: "ascent",
  version: 1,
  upgrades: {},
  configSchema: ascentConfigSchema,
  actionSchema,
  seatCount: () => 1,
  setup: launch,
  apply(state, seat, action) {
    const refusal = ascentRefusal(viewOf(state, seat === RUNNER ? seat : null), action);
    return refusal ? { ok: false, refusal } : accept(perform(state, action));
  },
  waitingOn: (state) => (state.outcome ? [] : [RUNNER]),
  view: viewOf,
  redact: (event, viewer) => (isTrialEvent(event) ? resonanceRules.redact(event, viewer) : event),
  outcome: (state) => state.outcome,
  prompt: ascentPrompt,
  check: ascentRefusal,
  preview(view, draft) {
    const game = openTrial(view);
    return game && resonanceRules.preview(game, draft);
  },
  fallback(view) {
    const game = openTrial(view);
    return game ? resonanceRules.fallback(game) : takeAction(view, at(view.scenes, 0).options.length - 1);
  },
  sample: ({ viewer, game, ...run }, rng) => ({
    ...run,
    seed: forkRng(rng).join(),
    game: game && resonanceRules.sample(game, rng),
  }),
};
