import { cardLabels, type CardId } from "@/lib/engine/resonance/cards";
import { kinshipOf } from "@/lib/engine/resonance/kinship";
import { RESONANCE_TIERS } from "@/lib/engine/resonance/scoring";
import type { TableModel } from "../table-model";
import { facesOf, type Placed } from "./placement";

/** How a card in the hand goes with the one pointed at, or else with those picked. */
export interface Kin {
  /** Rings round its phase mark: two for Perfect Resonance, one for Strong. Null with nothing to compare. */
  rings: number | null;
  links: boolean;
  /** For its accessible name, which must not change as the focus moves. */
  words: string[];
}

const [PERFECT, STRONG] = RESONANCE_TIERS;

export function kinOf(
  card: Placed,
  cards: readonly Placed[],
  pointedAt: Placed | undefined,
  table: TableModel,
): Kin | null {
  const { face } = card;
  const { view, prompt, draft } = table;
  const isFree = ({ spot, leaving }: Placed): boolean => spot.anchor === "hand" && !leaving;
  if (!prompt || face === "back" || !isFree(card)) return null;
  const beside = (others: readonly CardId[]): ReturnType<typeof kinshipOf> =>
    kinshipOf(face, others, view.options.scoring);
  const picked = prompt.kind === "main" && !draft.plane ? draft.cards : [];
  const compared = pointedAt ? (pointedAt === card ? [] : facesOf([pointedAt])) : picked;
  const { tier, links } = beside(compared);
  const rings = compared.length === 0 ? null : tier === PERFECT ? 2 : tier === STRONG ? 1 : 0;

  const naming = (verb: string, partners: CardId[]): string[] =>
    partners.length > 0 ? [`${verb} ${cardLabels(partners)}`] : [];
  const hand = facesOf(cards.filter((other) => other !== card && isFree(other)));
  const resonance =
    picked.length > 0
      ? naming(`${beside(picked).tier?.name ?? "out of phase"} with`, picked)
      : naming(
          "resonates with",
          hand.filter((other) => beside([other]).tier === PERFECT),
        );
  const linked = (picked.length > 0 ? picked : hand).filter((other) => beside([other]).links);
  return { rings, links, words: [...resonance, ...naming("links with", linked)] };
}
