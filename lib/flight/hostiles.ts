import * as z from "zod/mini";
import data from "@/data/flight/hostiles.json" with { type: "json" };
import { CARD_IDS, cardIdSchema, type CardId } from "@/lib/engine/combat/cards";
import { shipIdSchema } from "@/lib/engine/combat/ships";
import { at } from "@/lib/engine/core/list";
import { parse } from "@/lib/engine/core/parse";
import { SKILLS } from "@/lib/engine/core/record";
import { unwrap } from "@/lib/engine/core/result";
import { located, placeShape } from "./sector";

export type HostileId = keyof typeof data;
const HOSTILE_IDS = Object.keys(data) as HostileId[];
const hostileIdSchema = z.enum(HOSTILE_IDS);

const colour = z.string().check(z.regex(/^#[\da-f]{6}$/));
const hostilesSchema = z.record(
  hostileIdSchema,
  z.object({
    ...placeShape,
    name: z.string(),
    boss: z.boolean(),
    ship: shipIdSchema,
    skill: z.enum(SKILLS),
    /** Credits on top of the pay for the first win. */
    bounty: z.int().check(z.gte(0)),
    /** How it fights, in a sentence. */
    style: z.string(),
    paint: z.object({ base: colour, accent: colour, glow: colour }),
    /** Copies of each card. */
    deck: z.partialRecord(cardIdSchema, z.int().check(z.gte(1))),
  }),
);
const checked = unwrap(parse(hostilesSchema, data));

/** In the order of a career. `position` is the middle of each one's patrol. */
export const HOSTILES = HOSTILE_IDS.map((id) => {
  const { deck, ...hostile } = checked[id];
  const cards = CARD_IDS.flatMap((card) => Array<CardId>(deck[card] ?? 0).fill(card));
  return located({ id, ...hostile, cards });
});
export type Hostile = (typeof HOSTILES)[number];

export function hostileOf(id: HostileId): Hostile {
  return at(HOSTILES, HOSTILE_IDS.indexOf(id));
}

/** A `hidden` boss is not in the sector yet. A `beaten` hostile no longer hunts, but will fight if asked. */
export type Standing = "hidden" | "hunting" | "beaten";

/** Whom a boss waits behind: the rest of its zone, and for the last boss every other boss too. */
function guardsOf(hostile: Hostile): Hostile[] {
  if (!hostile.boss) return [];
  const isLast = hostile === HOSTILES.at(-1);
  return HOSTILES.filter(
    (other) => other !== hostile && (other.zone === hostile.zone || (isLast && other.boss)),
  );
}

const GUARDS = new Map(HOSTILES.map((hostile) => [hostile, guardsOf(hostile)]));

export function standingOf(hostile: Hostile, beaten: readonly string[]): Standing {
  if (beaten.includes(hostile.id)) return "beaten";
  return GUARDS.get(hostile)?.every(({ id }) => beaten.includes(id)) ? "hunting" : "hidden";
}
