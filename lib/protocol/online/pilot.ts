import * as z from "zod/mini";
import { LIMITS } from "./limits";

export const LADDERS = ["combat", "resonance"] as const;
export type Ladder = (typeof LADDERS)[number];

export const countSchema = z.int().check(z.gte(0));
export const idSchema = z.string().check(z.regex(/^[\w-]{1,40}$/, "That is not an id."));

const { nameLength, passwordLength } = LIMITS;
const NAME_RULE = `A name has ${nameLength.min} to ${nameLength.max} letters, digits, - or _, and no spaces.`;
const PASSWORD_RULE = `A password has ${passwordLength.min} to ${passwordLength.max} characters.`;
/** Some letters are invisible (`DI`), and would let one name pass for another. */
const NAME = new RegExp(
  `^(?!.*\\p{DI})[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_-]{${nameLength.min - 1},${nameLength.max - 1}}$`,
  "u",
);

/** Unique, whatever its case. */
export const nameSchema = z.string().check(z.trim(), z.normalize("NFKC"), z.regex(NAME, NAME_RULE));

export const credentialsSchema = z.object({
  name: nameSchema,
  password: z
    .string()
    .check(z.minLength(passwordLength.min, PASSWORD_RULE), z.maxLength(passwordLength.max, PASSWORD_RULE)),
});
export type Credentials = z.infer<typeof credentialsSchema>;

/** What anyone may know of a player. The id stays the same when a guest adds a password. */
export const pilotSchema = z.object({
  id: idSchema,
  name: z.string(),
  points: z.record(z.enum(LADDERS), countSchema),
  /** Legendary cards bought with a token. */
  foils: z.array(z.string()),
});
export type Pilot = z.infer<typeof pilotSchema>;

export const accountSchema = z.extend(pilotSchema, {
  isGuest: z.boolean(),
  /** Unspent Legendary Purchase Tokens. */
  tokens: countSchema,
});
export type Account = z.infer<typeof accountSchema>;
