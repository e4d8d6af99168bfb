import { counted } from "@/lib/engine/core/words";
import { matches, piecesOf } from "@/lib/engine/resonance/trial/measures";
import type { Boon, Measure } from "@/lib/engine/resonance/trial/terms";
import type { Trial } from "@/lib/engine/resonance/trial/types";
import { facesOf, type Placed } from "./placement";

/** What a trial has done to a card, and makes of it. */
export interface History {
  /** The turns that it has been held, or 0 where nothing counts them. */
  age: number;
  turned: boolean;
  /** The law keeps it from counting: in the formation as that stands, or in the hand whatever joins it. */
  voided: boolean;
  /** For its accessible name. */
  words: string[];
}

function measuresOf(rules: readonly Pick<Boon, "per" | "if">[] = []): Measure[] {
  return rules.flatMap((rule) => [...(rule.per ? [rule.per] : []), ...(rule.if ?? [])]);
}

function countsAge({ law, relics, engravings }: Trial, engraving: string | null): boolean {
  const measures = [
    ...measuresOf(law?.boons),
    ...relics.flatMap(({ relic: { boons = [], grows } }) => measuresOf(grows ? [...boons, grows] : boons)),
    ...measuresOf(engravings.find(({ id }) => id === engraving)?.boons),
  ];
  return (
    law?.only?.held !== undefined ||
    measures.some(({ count, which }) => count === "age" || which?.held !== undefined)
  );
}

/** By the key of each card in the formation or the hand. */
export function historiesOf(cards: readonly Placed[], trial: Trial): Map<string, History> {
  const lyingIn = (anchor: string): Placed[] =>
    cards.filter(({ spot, face }) => spot.anchor === anchor && face !== "back");
  const staged = lyingIn("stage");
  const all = [...staged, ...lyingIn("hand")];
  const pieces = piecesOf(facesOf(all), trial);
  const only = trial.law?.only;
  return new Map(
    pieces.map((piece, place): [string, History] => {
      const among = place < staged.length ? pieces.slice(0, staged.length) : only?.linked ? pieces : [];
      const voided = only !== undefined && !matches(only, piece, among);
      const age = countsAge(trial, piece.engraving) ? piece.age : 0;
      const { turned } = piece;
      const words = [
        age > 0 && `held ${counted(age, "turn")}`,
        turned && "turned",
        voided && "void by the law",
      ];
      return [all[place]?.key ?? "", { age, turned, voided, words: words.filter((word) => word !== false) }];
    }),
  );
}
