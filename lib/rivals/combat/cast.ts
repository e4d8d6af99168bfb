import * as z from "zod/mini";
import bosses from "@/data/expedition/bosses.json" with { type: "json" };
import hostileLines from "@/data/rivals/hostile-lines.json" with { type: "json" };
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";
import { linesSchema, type Character } from "../character";
import { DUELLISTS } from "./duellists";

const castSchema = z.array(z.object({ id: z.string(), lines: linesSchema }));
const HOSTILES = Object.entries(hostileLines).map(([id, lines]) => ({ id, lines }));

/** Everyone with a face in a duel. Free Flight's bosses are among Expedition's, and say the same. */
export const COMBAT_CAST: readonly Character[] = [
  ...DUELLISTS,
  ...unwrap(parse(castSchema, [...HOSTILES, ...bosses])),
];

export function combatCharacter(id: string | undefined): Character | undefined {
  return COMBAT_CAST.find((character) => character.id === id);
}
