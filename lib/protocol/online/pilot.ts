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

/** Unique, whatever its case, and unlike any other name. */
export const nameSchema = z.string().check(z.trim(), z.normalize("NFKC"), z.regex(NAME, NAME_RULE));

export const passwordSchema = z
  .string()
  .check(z.minLength(passwordLength.min, PASSWORD_RULE), z.maxLength(passwordLength.max, PASSWORD_RULE));

/** Crockford's Base32, which leaves out the letters that pass for digits. */
export const RECOVERY_CODE = { alphabet: "0123456789ABCDEFGHJKMNPQRSTVWXYZ", length: 20 } as const;

/** Forgives what copying by hand changes: case, dashes, spaces, and O, I or L for a digit. */
export const recoveryCodeSchema = z.string().check(
  z.toUpperCase(),
  z.overwrite((code) => code.replace(/[\s-]/g, "").replace(/O/g, "0").replace(/[IL]/g, "1")),
  z.length(RECOVERY_CODE.length, `A recovery code has ${RECOVERY_CODE.length} letters and digits.`),
);

export const credentialsSchema = z.object({ name: nameSchema, password: passwordSchema });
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

export const namedPilotSchema = z.pick(pilotSchema, { id: true, name: true });
export type NamedPilot = z.infer<typeof namedPilotSchema>;

export const accountSchema = z.extend(pilotSchema, {
  isGuest: z.boolean(),
  /** Unspent Legendary Purchase Tokens. */
  tokens: countSchema,
});
export type Account = z.infer<typeof accountSchema>;

/** One browser that is signed in to an account. Times are milliseconds since the epoch. */
export const signInSchema = z.object({
  id: z.string(),
  /** Such as "Firefox on Linux". */
  device: z.string(),
  createdAt: z.number(),
  /** To the nearest day. */
  lastSeenAt: z.number(),
  isCurrent: z.boolean(),
});
export type SignIn = z.infer<typeof signInSchema>;
