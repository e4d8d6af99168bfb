import * as z from "zod/mini";
import { between } from "@/lib/engine/core/parse";
import { counted } from "@/lib/engine/core/words";
import { drawCards } from "../zones";
import { priceSchema, type Ability } from "./ability";

const schema = z.extend(priceSchema, { cards: between(1, 5) });

export const growth: Ability<z.infer<typeof schema>> = {
  name: "Growth",
  faction: "clubs",
  icon: "sprout",
  schema,
  text: ({ cards }) => `Draw ${counted(cards, "card")}.`,
  timing: "alone",
  effect: ({ cards }, work, id) => drawCards(work, work.state.active, cards, id),
};
