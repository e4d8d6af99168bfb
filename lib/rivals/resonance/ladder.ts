import * as z from "zod/mini";
import data from "@/data/rivals/ladder.json" with { type: "json" };
import { at } from "@/lib/engine/core/list";
import { parse } from "@/lib/engine/core/parse";
import { SKILLS, type Skill } from "@/lib/engine/core/record";
import { unwrap } from "@/lib/engine/core/result";
import { PREBUILT_DECKS, TUNED_DECKS, type PrebuiltDeck } from "@/lib/engine/resonance/prebuilt";
import { rivalShape } from "../character";

const DECKS = [...PREBUILT_DECKS, ...TUNED_DECKS];

const rungSchema = z.object({
  ...rivalShape,
  deck: z.enum(DECKS.map(({ id }) => id)),
  /** 1 plays as `easy`, 2 as `normal` and 3 as `hard`; 0 is hasty. A fraction mixes the two beside it. */
  focus: z.number().check(z.gte(0), z.lte(SKILLS.length)),
  /** The focus that it loses for each 100 points that it leads by. */
  slack: z.number().check(z.gte(0)),
  /** The points that its game is a race to. */
  target: z.int().check(z.gte(1)),
  /** Paid for the first win. */
  xp: z.int().check(z.gte(0)),
});

export interface LadderRival extends z.infer<typeof rungSchema> {
  /** From 1. */
  rung: number;
  /** The best that it ever plays. */
  skill: Skill;
  list: PrebuiltDeck;
}

/** Quantum Resonance's rivals, weakest first. */
export const LADDER: readonly LadderRival[] = unwrap(parse(z.array(rungSchema), data)).map(
  (rival, index) => ({
    ...rival,
    rung: index + 1,
    skill: at(SKILLS, Math.max(0, Math.ceil(rival.focus) - 1)),
    list: at(
      DECKS,
      DECKS.findIndex(({ id }) => id === rival.deck),
    ),
  }),
);

export function ladderRival(id: string | null | undefined): LadderRival | undefined {
  return LADDER.find((rival) => rival.id === id);
}

export interface LadderProgress {
  /** How many rungs are beaten. */
  beaten: number;
  /** The lowest rival who is not, or null once all are. No one above may be played. */
  next: LadderRival | null;
}

/** `beaten` holds the ids of beaten rivals, of either game. */
export function ladderProgress(beaten: readonly string[]): LadderProgress {
  const waiting = LADDER.filter(({ id }) => !beaten.includes(id));
  return { beaten: LADDER.length - waiting.length, next: waiting[0] ?? null };
}

/** Whom to offer first: the next rival, or the last once all are beaten. */
export function rivalToFace(beaten: readonly string[]): LadderRival {
  return ladderProgress(beaten).next ?? at(LADDER, LADDER.length - 1);
}

export function isOpen(rival: LadderRival, beaten: readonly string[]): boolean {
  return beaten.includes(rival.id) || rival === ladderProgress(beaten).next;
}

const REMATCH_SHARE = 0.25;

/** What a win over this rival would pay now. */
export function ladderXp({ id, xp }: LadderRival, beaten: readonly string[]): number {
  return beaten.includes(id) ? Math.round(xp * REMATCH_SHARE) : xp;
}
