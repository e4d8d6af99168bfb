import * as z from "zod/mini";
import visualData from "@/data/combat/visuals.json" with { type: "json" };
import { type CardId, cardIdSchema, cardOf } from "@/lib/engine/combat/cards";
import { STATUS_IDS } from "@/lib/engine/combat/effects";
import type { Cause, CombatEvent, Damage, Deployment, Hit } from "@/lib/engine/combat/types";
import type { Seat } from "@/lib/engine/core/contract";
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { AURA_IDS, type AuraId, ESCORT_IDS, type EscortId, WEAPON_IDS, type WeaponId } from "./ids";

/** What a card can change on a ship without shooting at it. */
const CHANGES = [...STATUS_IDS, "hull", "shield", "draw"] as const;
type Change = (typeof CHANGES)[number];

const visualSchema = z.strictObject({
  color: z.string().check(z.regex(/^#[0-9a-f]{6}$/)),
  weapon: z.optional(z.enum(WEAPON_IDS)),
  size: z._default(z.number().check(z.positive()), 1),
  /** How many are seen to fly, whatever the number of hits in the rules. */
  rounds: z._default(z.int().check(z.positive()), 1),
  together: z._default(z.boolean(), false),
  explodes: z._default(z.boolean(), false),
  /** The change that the card is known for, and how it looks. Its other changes get a plain look. */
  aura: z.optional(z.strictObject({ on: z.enum(CHANGES), show: z.enum(AURA_IDS) })),
  escort: z.optional(z.enum(ESCORT_IDS)),
});
type Visual = z.infer<typeof visualSchema>;

const VISUALS = unwrap(parse(z.record(cardIdSchema, visualSchema), visualData));

export function visualOf(card: CardId): Visual {
  return VISUALS[card];
}

/** The craft that a Deployment card puts on the field. */
export function escortOf(card: CardId): EscortId {
  return VISUALS[card].escort ?? "fighter-drone";
}

interface Parties {
  seat: Seat;
  target: Seat;
  color: string;
  /** The deployment that acts, if it is not the ship itself. */
  escort: Deployment | null;
}

export interface Volley extends Parties, Pick<Visual, "size" | "rounds" | "together" | "explodes"> {
  kind: "volley";
  weapon: WeaponId;
  /** Empty for something that is delivered but does no damage yet. */
  hits: Hit[];
}

export interface Glow extends Parties {
  kind: "glow";
  aura: AuraId;
  /** A card's own look gets more time than a plain one. */
  featured: boolean;
}

export interface Backfire extends Parties {
  kind: "backfire";
}

/** What an event looks like, in 3D and in 2D alike. */
export type Plan = Volley | Glow | Backfire;

export const CHANGE_COLORS: Record<Change, string> = {
  barrier: "#3c8cff",
  armour: "#ffb040",
  evasion: "#a0e8ff",
  reflect: "#ff70d8",
  focus: "#ff4038",
  nextEnergy: "#ffd840",
  burn: "#ff6a1c",
  hull: "#38ff80",
  shield: "#50e0ff",
  draw: "#40f0c0",
};
const BACKFIRE_COLOR = "#ff2418";
const DRAIN_COLOR = "#8090ff";

const PLAIN_AURAS: Record<Change, AuraId | null> = {
  barrier: "sphere",
  armour: "plates",
  evasion: "roll",
  reflect: "surge",
  focus: "lock",
  nextEnergy: "surge",
  burn: "ignite",
  hull: "mend",
  shield: "recharge",
  draw: null,
};

type Seats = Pick<Parties, "seat" | "target">;

function glow({ seat, target }: Seats, aura: AuraId, color: string, cause?: Cause): Glow {
  return { kind: "glow", seat, target, aura, color, escort: cause?.deployment ?? null, featured: false };
}

function change(seats: Seats, cause: Cause, what: Change): Glow | null {
  const { aura, color } = visualOf(cause.card);
  if (aura?.on === what) return { ...glow(seats, aura.show, color, cause), featured: true };
  const plain = PLAIN_AURAS[what];
  return plain && glow(seats, plain, CHANGE_COLORS[what], cause);
}

function volley({ seat, target }: Seats, cause: Cause, hits: Hit[]): Volley {
  const { weapon = "bolt", color, size, rounds, together, explodes } = visualOf(cause.card);
  return {
    kind: "volley",
    seat,
    target,
    escort: cause.deployment,
    weapon,
    color,
    size,
    rounds,
    together,
    explodes,
    hits,
  };
}

function reflection({ seat, target }: Seats, damage: Damage): Volley {
  const look = { weapon: "bolt", color: CHANGE_COLORS.reflect, size: 0.6, rounds: 1 } as const;
  const hits = [{ ...damage, dodged: false }];
  return { kind: "volley", seat, target, escort: null, ...look, together: false, explodes: false, hits };
}

export function planOf(event: CombatEvent): Plan | null {
  switch (event.type) {
    case "attack":
      return volley(event, event.cause, event.hits);
    case "reflect":
      return reflection(event, event.damage);
    case "backfire":
      return {
        kind: "backfire",
        seat: event.seat,
        target: event.target,
        color: BACKFIRE_COLOR,
        escort: null,
      };
    case "burn":
      return glow(event, "ignite", CHANGE_COLORS.burn);
    case "repair":
      return change(event, event.cause, event.part);
    case "draw":
      return event.cause && change(event, event.cause, "draw");
    case "cleared":
      if (event.statuses.length === 0) return null;
      return glow(event, event.target === event.seat ? "mend" : "shatter", visualOf(event.cause.card).color);
    case "status": {
      const shoots = cardOf(event.cause.card).effects.some(({ kind }) => kind === "damage");
      if (event.target !== event.seat && !shoots) return volley(event, event.cause, []);
      return event.amount < 0 ? glow(event, "surge", DRAIN_COLOR) : change(event, event.cause, event.status);
    }
    default:
      return null;
  }
}
