import { cardOf, type CardId } from "@/lib/engine/combat/cards";
import {
  allEffectsOf,
  deployEffectOf,
  type BonusSource,
  type Effect,
  type Moment,
  type Trigger,
} from "@/lib/engine/combat/effects";
import { shipOf, type ShipId } from "@/lib/engine/combat/ships";

/** What one card can give and another can use. */
export type Resource =
  | "burn"
  | "deployment"
  /** A deployment that does something each turn, and so can be ordered to do it again. */
  | "acting-deployment"
  /** Barrier that is up while cards resolve. What comes after them is gone by the next turn. */
  | "standing-barrier"
  | "barrier"
  /** Several hits from one card, and from anything at all. */
  | "card-hits"
  | "hits"
  | "spare-cards"
  | "lost-hull"
  | "alien"
  | "energy"
  | "cheap-play";

export interface Role {
  gives: ReadonlySet<Resource>;
  wants: ReadonlySet<Resource>;
}

const COUNT_WANTS: Record<BonusSource, Resource | null> = {
  "earlier-card": "cheap-play",
  barrier: "standing-barrier",
  "lost-hull": "lost-hull",
  "low-hull": "lost-hull",
  "foe-shielded": null,
  "foe-unshielded": null,
  "foe-burn": "burn",
  deployment: "deployment",
  "other-deployment": "deployment",
  jettisoned: "spare-cards",
  hit: "card-hits",
  "spare-energy": "energy",
  played: "cheap-play",
  hand: "spare-cards",
  system: null,
  "foe-deployment": null,
  turn: null,
};

const MOMENT_WANTS: Partial<Record<Moment, Resource>> = {
  play: "cheap-play",
  recoil: "lost-hull",
  deploy: "deployment",
  hit: "card-hits",
  "gain-barrier": "barrier",
  jettison: "spare-cards",
  backfire: "alien",
  "foe-burns": "burn",
  "deployment-ends": "deployment",
};

/** The moments that come while a queue is still resolving. */
const DURING_QUEUE: readonly Moment[] = ["play", "hit", "jettison", "jettisoned", "backfire"];

const known = new Map<string, Role>();

/** What a card gives and wants, read from its effects and triggers. One that costs more than the ship has wants energy. */
export function roleOf(id: CardId, ship: ShipId): Role {
  const key = `${ship}/${id}`;
  const role = known.get(key) ?? { gives: new Set(givenBy(id)), wants: new Set(wantedBy(id, ship)) };
  known.set(key, role);
  return role;
}

function givenBy(id: CardId): Resource[] {
  const card = cardOf(id);
  const { cost, effects, triggers = [], backfire } = card;
  const early = [...effects, ...triggers.flatMap((t) => (DURING_QUEUE.includes(t.when) ? t.effects : []))];
  const draws = allEffectsOf(card).filter((effect) => effect.kind === "draw");
  const conditions: [Resource, boolean][] = [
    ["standing-barrier", early.some((effect) => effect.kind === "gain" && effect.status === "barrier")],
    ["card-hits", effects.some((effect) => effect.kind === "damage" && effect.hits !== undefined)],
    // One draw only replaces the card itself.
    ["spare-cards", draws.some((draw) => !effects.includes(draw) || ("amount" in draw && draw.amount > 1))],
    ["cheap-play", cost === 1 && draws.length > 0],
    ["alien", backfire !== undefined],
  ];
  return [
    ...allEffectsOf(card).flatMap(effectGives),
    ...conditions.flatMap(([resource, holds]) => (holds ? resource : [])),
  ];
}

function effectGives(effect: Effect): Resource[] {
  switch (effect.kind) {
    case "damage":
      return effect.hits ? ["hits"] : [];
    case "gain":
      return effect.status === "barrier" ? ["barrier"] : effect.status === "nextEnergy" ? ["energy"] : [];
    case "bank":
      return ["energy"];
    case "burn":
      return ["burn"];
    case "recoil":
      return ["lost-hull"];
    case "deploy":
      return effect.effects.length > 0 ? ["deployment", "acting-deployment"] : ["deployment"];
    case "launch": {
      const launched = deployEffectOf(cardOf(effect.card));
      return launched ? effectGives(launched) : [];
    }
    default:
      return [];
  }
}

function wantedBy(id: CardId, ship: ShipId): Resource[] {
  const card = cardOf(id);
  return [
    ...allEffectsOf(card).flatMap(effectWants),
    ...(card.triggers ?? []).flatMap(triggerWants),
    card.cost > shipOf(ship).energyPerTurn ? ("energy" as const) : null,
  ].filter((resource) => resource !== null);
}

function effectWants(effect: Effect): (Resource | null)[] {
  const counts = [effect.if, "bonus" in effect ? effect.bonus?.per : undefined];
  const status = effect.kind === "gain" ? effect.status : null;
  return [
    ...counts.map((count) => (count ? COUNT_WANTS[count] : null)),
    effect.kind === "command" ? "acting-deployment" : null,
    status === "focus" ? "hits" : status === "stable" ? "alien" : null,
  ];
}

function triggerWants({ when, category, if: condition, effects }: Trigger): (Resource | null)[] {
  // Any deck has cards of the other categories, and banking energy asks for no more of it.
  const moment = when === "play" && category ? (category === "alien" ? "alien" : null) : MOMENT_WANTS[when];
  const banks = effects.some(({ kind }) => kind === "bank");
  return [moment ?? null, condition && !banks ? COUNT_WANTS[condition] : null];
}
