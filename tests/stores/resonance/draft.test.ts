import { describe, expect, it } from "vitest";
import { unwrap } from "@/lib/engine/core/result";
import type { AbilityId } from "@/lib/engine/resonance/abilities";
import { EMPTY_DRAFT, pickCard, putBack, refusalOf, toggleAbility } from "@/lib/stores/resonance/draft";
import { sortHand } from "@/lib/stores/resonance/hand-order";
import { cards, stage } from "../../engine/resonance/stage";

type Game = ReturnType<typeof stage>;

function choosing(game: Game, picked: string, ability?: AbilityId) {
  const [view, prompt] = [game.view(), game.prompt!];
  let draft = ability ? toggleAbility({ view, draft: EMPTY_DRAFT }, ability) : EMPTY_DRAFT;
  for (const card of cards(picked)) draft = unwrap(pickCard({ view, prompt, draft }, card));
  return { view, prompt, draft };
}

describe("a draft", () => {
  it("pays a cost first, and forms with the cards after it", () => {
    const game = stage({ you: { hand: "KD 2C 3C" }, foe: { score: 10 } });
    const picked = choosing(game, "KD 2C", "flare");
    expect(picked.draft).toEqual({ cards: ["2C"], ability: { id: "flare", pay: ["KD"], target: 1 } });
    expect(refusalOf(picked)).toBeNull();
    expect(refusalOf({ ...picked, draft: putBack(picked.draft, "KD", "pay") })).not.toBeNull();
  });

  it("takes both copies of a card and no third, and puts them back one at a time", () => {
    const picked = choosing(stage({ you: { hand: "5D 5D 9C" } }), "5D 5D");
    expect(pickCard(picked, "5D").ok).toBe(false);
    expect(putBack(picked.draft, "5D", "cards").cards).toEqual(["5D"]);
  });

  it("refuses a locked card", () => {
    const game = stage({ you: { faction: "spades" }, foe: { hand: "QD KD" } });
    game.use("time-lock", { target: 1 }).choose("KD").idle();
    expect(pickCard(choosing(game, ""), "KD")).toMatchObject({
      refusal: { message: expect.stringMatching(/lock/i) },
    });
  });

  it("holds either a formation or an ability that cannot go with one", () => {
    const game = stage({ you: { hand: "KD 2C" } });
    expect(toggleAbility(choosing(game, "KD"), "supernova").cards).toEqual([]);
    expect(choosing(game, "KD", "supernova").draft).toEqual({ cards: ["KD"], ability: null });
  });
});

it.each([
  ["suit", "KS 2H 5D 3C"],
  ["value", "2H 3C 5D KS"],
  ["phase", "2H 5D 3C KS"],
] as const)("sorts a hand by %s", (order, sorted) => {
  expect(sortHand(cards("5D 3C KS 2H"), order)).toEqual(cards(sorted));
});
