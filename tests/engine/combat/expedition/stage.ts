import type { CardId } from "@/lib/engine/combat/cards";
import { CONTENT, createExpeditionConfig } from "@/lib/engine/combat/expedition/content";
import type { Content, Hostile } from "@/lib/engine/combat/expedition/content-schema";
import { openFight } from "@/lib/engine/combat/expedition/fight";
import { chooseAction } from "@/lib/engine/combat/expedition/legality";
import { expeditionRules as rules } from "@/lib/engine/combat/expedition/rules";
import type {
  Build,
  ExpeditionAction,
  ExpeditionEvent,
  ExpeditionState,
} from "@/lib/engine/combat/expedition/types";
import { turnAction } from "@/lib/engine/combat/legality";
import type { ShipId } from "@/lib/engine/combat/ships";
import type { ShipState } from "@/lib/engine/combat/types";
import { unwrap } from "@/lib/engine/core/result";

/** It has plenty of hull and no shield, and hits for 5 every turn. */
const TARGET: Hostile = {
  ...CONTENT.hostiles[0]!,
  id: "target",
  name: "Target",
  acts: [7],
  hull: 500,
  shield: 0,
  moves: [{ name: "Poke", card: "plasma-bolt", effects: [{ kind: "damage", amount: 5 }] }],
  pattern: [["Poke"]],
};

/** Hostiles have the numbers that they are written with, and nothing backfires unless it has a chance of its own. */
export const TEST_CONTENT: Content = {
  ...CONTENT,
  tuning: { ...CONTENT.tuning, backfireChance: 0 },
  cardChanges: {},
  acts: CONTENT.acts.map((act) => ({ ...act, hull: 100, damage: 100 })),
  hostiles: [...CONTENT.hostiles, TARGET],
};

export interface Setting {
  ship?: ShipId;
  tier?: number;
  seed?: string;
  build?: Partial<Build>;
  content?: Partial<Content>;
}

export class StagedRun {
  events: ExpeditionEvent[] = [];
  state: ExpeditionState;

  constructor({ ship = "cruiser", tier = 0, seed = "stage", build, content }: Setting = {}) {
    const { state } = rules.setup(createExpeditionConfig(ship, tier, { ...TEST_CONTENT, ...content }), seed);
    this.state = { ...state, build: { ...state.build, ...build } };
  }

  get view() {
    return rules.view(this.state, 0);
  }
  get scene() {
    return this.state.scenes[0]!;
  }
  get you() {
    return this.state.duel!.ships[0];
  }
  get foe() {
    return this.state.duel!.ships[1];
  }

  act(action: ExpeditionAction) {
    ({ state: this.state, events: this.events } = unwrap(rules.apply(this.state, 0, action)));
    return this;
  }
  choose(option: number, card?: CardId) {
    return this.act(chooseAction(this.state, option < 0 ? this.scene.options.length + option : option, card));
  }
  /** Flies to any stop, as if it were the only way on. */
  flyTo(stop: number) {
    this.state = {
      ...this.state,
      scenes: [{ kind: "route", options: [{ gains: [{ kind: "travel", stop }] }] }],
    };
    return this.choose(0);
  }
  fight(hostile = "target") {
    const step = { state: { ...this.state, path: [0] }, events: [] };
    openFight(step, hostile);
    this.state = step.state;
    return this;
  }
  /** Changes the ships of the fight. */
  with(you: Partial<ShipState>, foe: Partial<ShipState> = {}) {
    this.state = {
      ...this.state,
      duel: {
        ...this.state.duel!,
        ships: [
          { ...this.you, ...you },
          { ...this.foe, ...foe },
        ],
      },
    };
    return this;
  }
  turn(play: CardId[] = [], jettison: CardId[] = []) {
    return this.act(turnAction(this.state.duel!, { play, jettison }));
  }
  /** Ends the fight with an empty turn, by Burn. */
  win() {
    return this.with({ barrier: 999 }, { hull: 1, burn: 1 }).turn();
  }
  preview(play: CardId[] = [], jettison: CardId[] = []) {
    return rules.preview(this.view, { play, jettison })!;
  }
}

/** A fight in which the whole deck is this hand. */
export function fightHolding(hand: CardId[], setting: Setting = {}, hostile?: string) {
  return new StagedRun({ ...setting, build: { deck: hand, ...setting.build } }).fight(hostile);
}

/** The figures in which one ship differs from another. */
export function differences(ship: ShipState, from: ShipState) {
  const figures = ({ deployments, systems, deployed, deckCount, ...rest }: ShipState) => ({
    ...rest,
    deployments: deployments.length,
    turnsLeft: deployments.reduce((sum, { turnsLeft }) => sum + turnsLeft, 0),
  });
  const before: Record<string, unknown> = figures(from);
  return Object.fromEntries(
    Object.entries(figures(ship)).flatMap(([key, value]) =>
      typeof value === "number" && value !== before[key] ? [[key, value - Number(before[key])]] : [],
    ),
  );
}
