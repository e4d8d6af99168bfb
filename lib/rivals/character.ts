import * as z from "zod/mini";

/** What a character says on arriving, when the game turns against them, on winning and on losing. */
export const linesSchema = z.object({
  enters: z.string(),
  rages: z.string(),
  wins: z.string(),
  falls: z.string(),
});
export type Lines = z.infer<typeof linesSchema>;

/** An opponent with a face. A record names one by its id, as `Player.character`. */
export interface Character {
  id: string;
  lines: Lines;
}

/** A character who is picked from a gallery. */
export const rivalShape = {
  id: z.string(),
  name: z.string(),
  /** Follows the name: "the Lamplighter". */
  title: z.string(),
  /** How they play, in a sentence. */
  style: z.string(),
  /** The id of a prebuilt or tuned deck. */
  deck: z.string(),
  lines: linesSchema,
};
export type Rival = z.infer<z.ZodMiniObject<typeof rivalShape>>;

/** A character always sits opposite the player, who has seat 0. */
export const RIVAL_SEAT = 1;

export function portraitFile(id: string): string {
  return `portrait-${id}.svg`;
}
