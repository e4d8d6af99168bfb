import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";
import { priceSchema, type Ability } from "./ability";

const schema = z.extend(priceSchema, { value: between(13, 100) });

export const inspire: Ability<z.infer<typeof schema>> = {
  name: "Inspire",
  faction: "hearts",
  icon: "sparkles",
  schema,
  text: ({ value }) => `Each Heart in this formation counts as ${value}.`,
  timing: "with-formation",
  boost: {
    needs: "a Heart in the formation",
    card: ({ value }, card) => (card.suit === "hearts" ? value - card.value : 0),
  },
};
