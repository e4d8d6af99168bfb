import { priceSchema, type Ability } from "./ability";

export const unshakeable: Ability = {
  name: "Unshakeable",
  faction: "clubs",
  icon: "shield",
  schema: priceSchema,
  text: () => "Until your next turn your score cannot fall.",
  timing: "with-formation",
  marks: { user: { shielded: true } },
  unmetNeed: (_, __, { threats }) => (threats().length === 0 ? "an opponent who can lower your score" : null),
};
