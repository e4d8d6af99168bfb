import type { Rules, Seat } from "@/lib/engine/core/contract";
import { accept, type Result } from "@/lib/engine/core/result";
import { resonanceActionSchema } from "./action-schema";
import { check, NO_SEAT } from "./check";
import { resonanceConfigSchema } from "./config";
import { activateAbility } from "./effects";
import { preview } from "./preview";
import { fallback, promptOf } from "./prompt";
import { sample } from "./sample";
import { setup } from "./setup";
import { rotate } from "./trial/moves";
import { choose, concede, play } from "./turn";
import type { ResonanceAction, ResonanceState, ResonanceTypes } from "./types";
import { redact, viewOf } from "./view";
import { beginWork, type Work } from "./zones";

function apply(state: ResonanceState, seat: Seat, action: ResonanceAction): Result<Work> {
  const refusal = state.seats[seat] ? check(viewOf(state, seat), action) : NO_SEAT;
  if (refusal) return { ok: false, refusal };

  const work = beginWork(state);
  if (action.type === "play") play(work, action);
  else if (action.type === "activate") activateAbility(work, action.ability);
  else if (action.type === "choose") choose(work, action.cards);
  else if (action.type === "concede") concede(work, seat);
  else if (state.trial) rotate(work, state.trial, action.cards, action.plane);
  return accept(work);
}

export const resonanceRules: Rules<ResonanceTypes> = {
  id: "resonance",
  version: 1,
  upgrades: {},
  configSchema: resonanceConfigSchema,
  actionSchema: resonanceActionSchema,
  seatCount: (config) => config.seats.length,
  setup: (config, seed) => setup(config, seed),
  apply,
  waitingOn: (state) => (state.outcome ? [] : [state.active]),
  view: viewOf,
  redact,
  outcome: (state) => state.outcome,
  prompt: promptOf,
  check,
  preview,
  fallback,
  sample,
};
