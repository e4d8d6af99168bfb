import * as z from "zod/mini";
import type { Outcome, Rules, Viewer } from "@/lib/engine/core/contract";
import { createRecord, type Player } from "@/lib/engine/core/record";
import { accept, refuse } from "@/lib/engine/core/result";
import { LocalSession, type LocalGame } from "@/lib/session/local-session";

interface State {
  total: number;
  turn: number;
  outcome: Outcome | null;
}

export interface TallyTypes {
  config: null;
  state: State;
  view: State & { viewer: Viewer };
  action: { type: "add"; prompt: string; amount: number };
  event: { type: "added"; total: number } | { type: "whisper"; to: number };
  prompt: { id: string; kind: "add" };
  draft: null;
  preview: null;
}

/** The smallest game under the contract: two seats add 1 or 2 in turn, and whoever reaches 10 wins. */
const tallyRules: Rules<TallyTypes> = {
  id: "combat",
  version: 1,
  configSchema: z.null(),
  actionSchema: z.object({ type: z.literal("add"), prompt: z.string(), amount: z.number() }),
  seatCount: () => 2,
  setup: () => ({ state: { total: 0, turn: 0, outcome: null }, events: [] }),
  apply(state, seat, action) {
    if (
      action.type !== "add" ||
      seat !== state.turn % 2 ||
      action.prompt !== `${state.turn}` ||
      action.amount > 2
    ) {
      return refuse("illegal", "Not now.");
    }
    const [total, turn] = [state.total + action.amount, state.turn + 1];
    const outcome =
      total >= 10 ? { winner: seat, reason: "played" as const, turns: turn, firstMover: 0 } : null;
    return accept({
      state: { total, turn, outcome },
      events: [
        { type: "added", total },
        { type: "whisper", to: seat },
      ],
    });
  },
  waitingOn: ({ turn, outcome }) => (outcome ? [] : [turn % 2]),
  view: (state, viewer) => ({ ...state, viewer }),
  redact: (event, viewer) => (event.type === "whisper" && event.to !== viewer ? null : event),
  outcome: (state) => state.outcome,
  prompt: ({ turn, viewer, outcome }) =>
    !outcome && viewer === turn % 2 ? { id: `${turn}`, kind: "add" } : null,
  check: () => null,
  preview: () => null,
  fallback: ({ turn }) => add(turn, 1),
  sample: ({ viewer, ...state }) => state,
};

export const add = (turn: number, amount: number) => ({ type: "add" as const, prompt: `${turn}`, amount });

export const advance = (view: TallyTypes["view"], event: TallyTypes["event"]) =>
  event.type === "added" ? { ...view, total: event.total } : view;

export const PERSON: Player = { name: "You", skill: null };
export const NPC: Player = { name: "Rival", skill: "normal" };

export function tallySession(players: Player[], overrides: Partial<LocalGame<TallyTypes>> = {}) {
  return new LocalSession<TallyTypes>({
    rules: tallyRules,
    record: createRecord(tallyRules, { id: "game", config: null, seed: "seed", players }),
    steps: [tallyRules.setup(null, "seed")],
    isNew: true,
    askNpc: async (_skill, { turn }) => add(turn, 2),
    onRecord() {},
    ...overrides,
  });
}
