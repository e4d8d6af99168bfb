import { expect, it } from "vitest";
import { visibleEvents } from "@/lib/engine/core/contract";
import { describeEvent } from "@/lib/engine/resonance/log";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { stage } from "./stage";

const logOf = ({ events }: ReturnType<typeof stage>, viewer: number) =>
  visibleEvents(resonanceRules, events, viewer).flatMap(
    (event) => describeEvent(event, ["Vega", "Lyra"], viewer) ?? [],
  );

it("tells a turn to each seat in its own terms, keeping the draw secret", () => {
  const game = stage({ you: { hand: "5H 6H KS" }, foe: { faction: "hearts", score: 100, deck: "AC 2C" } });
  game.play("5H 6H", { use: "flare", pay: "KS", target: 1 });
  expect(logOf(game, 1)).toEqual([
    "Vega uses Flare on you.",
    "Vega discards K♠ to pay for it.",
    "You lose 39 to Flare, for a total of 61.",
    "Vega plays 5♥ 6♥.",
    "Vega scores 54, for a total of 54.",
    "You gain 4 from Empathy, for a total of 65.",
    "Your turn, round 1.",
    "You draw A♣ 2♣.",
  ]);
  expect(logOf(game, 0).slice(-2)).toEqual(["Lyra's turn, round 1.", "Lyra draws 2 cards."]);
});

it("names an ability's share of a score, and the winner", () => {
  const game = stage({ you: { faction: "clubs", hand: "9C", score: 990 }, options: { equalTurns: false } });
  expect(logOf(game.play("9C", { use: "fortify" }), 0).slice(-2)).toEqual([
    "You score 21 (10 from Fortify), for a total of 1,011.",
    "You win the game with 1,011 points.",
  ]);
});
