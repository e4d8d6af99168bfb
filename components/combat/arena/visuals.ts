import * as z from "zod/mini";
import { AURA_IDS, WEAPON_IDS } from "@/components/space/effects/effect-ids";
import { ESCORT_IDS, type EscortId } from "@/components/space/models/model-ids";
import visualData from "@/data/combat/visuals.json" with { type: "json" };
import { type CardId, cardIdSchema } from "@/lib/engine/combat/cards";
import { STATUS_IDS } from "@/lib/engine/combat/effects";
import { parse } from "@/lib/engine/core/parse";
import { unwrap } from "@/lib/engine/core/result";

/** What a card can change on a ship without shooting at it. */
const CHANGES = [...STATUS_IDS, "hull", "shield", "draw"] as const;
export type Change = (typeof CHANGES)[number];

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
export type Visual = z.infer<typeof visualSchema>;

const VISUALS = unwrap(parse(z.record(cardIdSchema, visualSchema), visualData));

export function visualOf(card: CardId): Visual {
  return VISUALS[card];
}

/** The craft that a Deployment card puts on the field. */
export function escortOf(card: CardId): EscortId {
  return VISUALS[card].escort ?? "fighter-drone";
}
