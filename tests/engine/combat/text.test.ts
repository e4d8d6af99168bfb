import { expect, it } from "vitest";
import { cardKeywords, cardText } from "@/lib/engine/combat/card-text";
import { CARD_IDS } from "@/lib/engine/combat/cards";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { describeEvent } from "@/lib/engine/combat/log";
import { TUNING } from "@/lib/engine/combat/tuning";
import { visibleEvents } from "@/lib/engine/core/contract";
import { afterPlaying } from "./stage";

it("writes a card's text from the numbers of its duel", () => {
  const rules = {
    cost: 3,
    effects: [{ kind: "damage" as const, amount: 4, hits: 2, pierce: true }],
    backfire: 6,
  };
  const tuning = { ...TUNING, cards: { ...TUNING.cards, "void-cannon": rules } };
  expect(cardText("void-cannon", tuning)).toBe("Deal 4 Piercing damage 2 times. 20% Backfire: take 6.");
  expect(cardKeywords("void-cannon", tuning).map(({ id }) => id)).toEqual(["pierce", "backfire"]);
});

it("has no card that is another with different numbers", () => {
  const wordings = CARD_IDS.map((card) => cardText(card).replace(/\d+/g, "N").replace(/cards/g, "card"));
  expect(wordings.filter((wording, index) => wordings.indexOf(wording) !== index)).toEqual([]);
});

it("logs a turn from each side, naming a drawn card only to its owner", () => {
  const { events } = afterPlaying(["guided-missile"], { foe: { barrier: 8, deck: ["ion-lance"] } });
  const log = (viewer: number) =>
    visibleEvents(combatRules, events, viewer).flatMap(
      (event) => describeEvent(event, { viewer, names: ["Ada", "Vega"] }) ?? [],
    );
  expect(log(0)).toEqual([
    "You play Guided Missile.",
    "Guided Missile hits Vega for 16 damage (8 barrier, 8 shield).",
    "Turn 2: Vega's move.",
    "Vega draws 1 card.",
    "Vega gains 3 energy.",
  ]);
  expect(log(1)).toContain("You draw Ion Lance.");
});
