import { isCardId } from "@/lib/engine/resonance/cards";

/** The real address of a card's page that was typed in another case, such as `/cards/as`; otherwise null. */
export function correctCardPath(path: string): string | null {
  const id = /^\/cards\/(\w+)\/?$/i.exec(path)?.[1]?.toUpperCase() ?? "";
  const correct = `/cards/${id}`;
  return isCardId(id) && correct !== path ? correct : null;
}
