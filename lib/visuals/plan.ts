import * as z from "zod/mini";
import visualData from "@/data/combat/visuals.json" with { type: "json" };
import { type CardId, cardIdSchema, cardOf } from "@/lib/engine/combat/cards";
import { type Spendable, STATUS_IDS } from "@/lib/engine/combat/effects";
import { ofSeat } from "@/lib/engine/combat/ship-state";
import type {
  Cause,
  CombatEvent,
  Damage,
  Deployment,
  EventOf,
  Hit,
  PublicDuel,
  System,
} from "@/lib/engine/combat/types";
import { baseOf } from "@/lib/engine/combat/variants";
import type { Seat } from "@/lib/engine/core/contract";
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import {
  AURA_IDS,
  type AuraId,
  ESCORT_IDS,
  type EscortId,
  HARDWARE_IDS,
  type HardwareId,
  WEAPON_IDS,
  type WeaponId,
} from "./ids";

/** What a card can change on a ship without shooting at it. */
const CHANGES = [...STATUS_IDS, "hull", "shield", "draw", "launch"] as const;
type Change = (typeof CHANGES)[number];

const visualSchema = z.strictObject({
  color: z.string().check(z.regex(/^#[0-9a-f]{6}$/)),
  weapon: z.optional(z.enum(WEAPON_IDS)),
  size: z._default(z.number().check(z.positive()), 1),
  /** How many are seen to fly, whatever the number of hits in the rules. */
  rounds: z._default(z.int().check(z.positive()), 1),
  together: z._default(z.boolean(), false),
  explodes: z._default(z.boolean(), false),
  /** What flies into the target with the weapon. An escort does so only as its last act. */
  rams: z.optional(z.enum(["ship", "escort"])),
  /** The change that the card is known for, and how it looks. Its other changes get a plain look. */
  aura: z.optional(z.strictObject({ on: z.enum(CHANGES), show: z.enum(AURA_IDS) })),
  escort: z.optional(z.enum(ESCORT_IDS)),
  hardware: z.optional(z.enum(HARDWARE_IDS)),
});
type Visual = z.infer<typeof visualSchema>;

const VISUALS = unwrap(parse(z.record(cardIdSchema, visualSchema), visualData));

export function visualOf(card: CardId): Visual {
  return VISUALS[baseOf(card)];
}

/** The craft that a Deployment card puts on the field. */
export function escortOf(card: CardId): EscortId {
  return visualOf(card).escort ?? "fighter-drone";
}

/** What a System card mounts on its ship. */
export function hardwareOf(card: CardId): HardwareId {
  return visualOf(card).hardware ?? "flywheel";
}

/** How near a deployment is to the shot that it fires as it expires, from 0 to 1. 0 if it has none. */
export function chargeOf({ card, turnsLeft }: Deployment): number {
  return cardOf(card).triggers?.some(({ when }) => when === "expires") ? 1 / turnsLeft : 0;
}

/** The escort or system that acts. Both are null when the ship itself does. */
export interface Source {
  escort: Deployment | null;
  system: System | null;
}

interface Parties extends Source {
  seat: Seat;
  target: Seat;
  color: string;
}

export interface Volley extends Parties, Pick<Visual, "size" | "rounds" | "together" | "explodes"> {
  kind: "volley";
  weapon: WeaponId;
  /** Whose weapon it is. Null for a plain bolt that is no card's own, such as a reflection. */
  card: CardId | null;
  /** Whether the ship or escort that acts flies into the target. */
  rams: boolean;
  /** Empty for something that is delivered but does no damage yet. */
  hits: Hit[];
}

export interface Glow extends Parties {
  kind: "glow";
  aura: AuraId;
  /** A card's own look gets more time than a plain one. */
  featured: boolean;
  /** Whose own look it is, if it is featured. */
  card: CardId | null;
}

export interface Backfire extends Parties {
  kind: "backfire";
}

/** Picks out an escort or system of `target`: its trigger fires, or, if `seat` is the other side, it is about to be destroyed. */
export interface Signal extends Parties {
  kind: "signal";
}

/** What an event looks like, in 3D and in 2D alike. */
export type Plan = Volley | Glow | Backfire | Signal;

const ROUND_GAP_MS = 110;
const LONGEST_STREAM_MS = 600;

/** Between one round of a volley and the next. */
export function roundGapMs({ rounds, together }: Volley): number {
  return together ? 0 : Math.min(ROUND_GAP_MS, LONGEST_STREAM_MS / rounds);
}

export const CHANGE_COLORS: Record<Change, string> = {
  barrier: "#3c8cff",
  armour: "#ffb040",
  evasion: "#a0e8ff",
  reflect: "#ff70d8",
  focus: "#ff4038",
  nextEnergy: "#ffd840",
  stable: "#b890ff",
  burn: "#ff6a1c",
  hull: "#38ff80",
  shield: "#50e0ff",
  draw: "#40f0c0",
  launch: "#58d8ff",
};
const BACKFIRE_COLOR = "#ff2418";
const INTENT_COLOR = "#ff9a3c";
const DRAIN_COLOR = "#8090ff";
const SPENT_COLORS: Record<Exclude<Spendable, "deployment">, string> = {
  barrier: CHANGE_COLORS.barrier,
  "foe-burn": CHANGE_COLORS.burn,
  "spare-energy": CHANGE_COLORS.nextEnergy,
};

const PLAIN_AURAS: Record<Change, AuraId | null> = {
  barrier: "sphere",
  armour: "plates",
  evasion: "roll",
  reflect: "surge",
  focus: "lock",
  nextEnergy: "surge",
  stable: "contain",
  burn: "ignite",
  hull: "mend",
  shield: "recharge",
  draw: null,
  launch: null,
};

type Seats = Pick<Parties, "seat" | "target">;

const THE_SHIP: Source = { escort: null, system: null };

function sourceOf(cause?: Cause): Source {
  return { escort: cause?.deployment ?? null, system: cause?.system ?? null };
}

function glow({ seat, target }: Seats, aura: AuraId, color: string, cause?: Cause): Glow {
  return { kind: "glow", seat, target, aura, color, ...sourceOf(cause), featured: false, card: null };
}

function change(seats: Seats, cause: Cause, what: Change): Glow | null {
  const { aura, color } = visualOf(cause.card);
  if (aura?.on === what) return { ...glow(seats, aura.show, color, cause), featured: true, card: cause.card };
  const plain = PLAIN_AURAS[what];
  return plain && glow(seats, plain, CHANGE_COLORS[what], cause);
}

function volley({ seat, target }: Seats, cause: Cause, hits: Hit[]): Volley {
  const { weapon, color, size, rounds, together, explodes, rams } = visualOf(cause.card);
  // A variant may shoot though its base does not.
  const own = weapon ? { card: cause.card, weapon } : ({ card: null, weapon: "bolt" } as const);
  const look = { ...own, color, size, rounds, together, explodes };
  const isLastAct = cause.deployment === null || cause.triggered === true;
  return {
    kind: "volley",
    seat,
    target,
    ...sourceOf(cause),
    ...look,
    rams: rams !== undefined && isLastAct,
    hits,
  };
}

function reflection({ seat, target }: Seats, damage: Damage): Volley {
  const look = { card: null, weapon: "bolt", color: CHANGE_COLORS.reflect, size: 0.6, rounds: 1 } as const;
  const hits = [{ ...damage, dodged: false }];
  return {
    kind: "volley",
    seat,
    target,
    ...THE_SHIP,
    ...look,
    together: false,
    explodes: false,
    rams: false,
    hits,
  };
}

/** Junk flies as the Scrap Cannon's shot does, but smaller, in its own colour and with no hit. */
function junk(event: EventOf<"jam">): Volley {
  const thrown = volley(event, { ...event.cause, card: "scrap-cannon" }, []);
  return { ...thrown, color: visualOf(event.card).color, size: thrown.size * 0.6 };
}

function signal({ seat, target }: Seats, { card }: Cause, source: Partial<Source>): Signal {
  return { kind: "signal", seat, target, color: visualOf(card).color, ...THE_SHIP, ...source };
}

function statusPlan(event: EventOf<"status">): Plan | null {
  const shoots = cardOf(event.cause.card).effects.some(({ kind }) => kind === "damage");
  if (event.target !== event.seat && !shoots) return volley(event, event.cause, []);
  return event.amount < 0 ? glow(event, "surge", DRAIN_COLOR) : change(event, event.cause, event.status);
}

export function planOf(event: CombatEvent): Plan | null {
  switch (event.type) {
    case "attack":
      return volley(event, event.cause, event.hits);
    case "reflect":
      return reflection(event, event.damage);
    case "backfire":
      return { kind: "backfire", seat: event.seat, target: event.target, color: BACKFIRE_COLOR, ...THE_SHIP };
    case "recoil":
      return glow(event, "strain", BACKFIRE_COLOR);
    case "spend":
      return glow(event, "drain", SPENT_COLORS[event.what]);
    case "burn":
      return glow(event, "ignite", CHANGE_COLORS.burn);
    case "repair":
      return change(event, event.cause, event.part);
    case "draw":
      return event.cause && change(event, event.cause, "draw");
    case "deploy":
      return change(event, event.cause, "launch");
    case "cleared":
      if (event.statuses.length === 0) return null;
      return glow(event, event.target === event.seat ? "mend" : "shatter", visualOf(event.cause.card).color);
    case "status":
      return statusPlan(event);
    case "jam":
      return junk(event);
    case "intent":
      return glow(event, "sweep", INTENT_COLOR);
    case "trigger":
      return signal(event, event.cause, sourceOf(event.cause));
    case "deployment-end":
      return event.cause && event.reason === "shot-down"
        ? signal(event, event.cause, { escort: event.deployment })
        : null;
    case "system-end":
      return event.reason === "sabotaged" ? signal(event, event.cause, { system: event.system }) : null;
    default:
      return null;
  }
}

/**
 * An event's plan, with the source that only the duel can name: the escort that a card sends to ram, or the
 * system that it has just installed.
 */
export function planIn({ ships }: PublicDuel, event: CombatEvent): Plan | null {
  const plan = planOf(event);
  const card = "cause" in event ? event.cause?.card : undefined;
  if (!plan || !card || plan.escort || plan.system) return plan;
  const { deployments, systems } = ofSeat(ships, plan.seat);
  if (event.type === "attack" && visualOf(card).rams === "escort")
    return { ...plan, escort: deployments[0] ?? null };
  const isOwnLook = plan.kind === "glow" ? plan.featured : event.type === "attack";
  return isOwnLook ? { ...plan, system: systems.findLast((system) => system.card === card) ?? null } : plan;
}

/** The seat whose escort or system a plan names. */
export function ownerOf({ kind, seat, target }: Plan): Seat {
  return kind === "signal" ? target : seat;
}

/** The escort that stays on the field through an event, though the rules may have removed it before its parting shot. */
export function escortActingIn(event: CombatEvent): { seat: Seat; escort: Deployment } | null {
  if (event.type !== "deployment-end") {
    return "cause" in event && event.cause?.deployment
      ? { seat: event.seat, escort: event.cause.deployment }
      : null;
  }
  const { deployment, reason, target } = event;
  const parts = cardOf(deployment.card).triggers?.some(
    ({ when }) => when === "leaves" || (when === "expires" && reason === "expired"),
  );
  return parts ? { seat: target, escort: deployment } : null;
}
