import * as z from "zod/mini";
import data from "@/data/rivals/duellists.json" with { type: "json" };
import { PREBUILT_DECKS } from "@/lib/engine/combat/prebuilt";
import type { ShipId } from "@/lib/engine/combat/ships";
import { at } from "@/lib/engine/core/list";
import { parse } from "@/lib/engine/core/parse";
import { SKILLS, type Skill } from "@/lib/engine/core/record";
import { unwrap } from "@/lib/engine/core/result";
import { rivalShape } from "../character";

const duellistSchema = z.object({
  ...rivalShape,
  deck: z.enum(PREBUILT_DECKS.map(({ id }) => id)),
  skill: z.enum(SKILLS),
});

export interface Duellist extends z.infer<typeof duellistSchema> {
  ship: ShipId;
}

/** Card Combat's rivals: one for each ship at each skill. */
export const DUELLISTS: readonly Duellist[] = unwrap(parse(z.array(duellistSchema), data)).map((rival) => ({
  ...rival,
  ship: at(
    PREBUILT_DECKS,
    PREBUILT_DECKS.findIndex(({ id }) => id === rival.deck),
  ).ship,
}));

/** Who flies this ship at this skill, whatever the deck. */
export function duellistFor(ship: ShipId, skill: Skill): Duellist {
  return at(
    DUELLISTS,
    DUELLISTS.findIndex((rival) => rival.ship === ship && rival.skill === skill),
  );
}
