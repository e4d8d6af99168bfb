import { expect, it } from "vitest";
import { hiddenReasons } from "@/lib/ai/reason";
import { resonanceHabit } from "@/lib/ai/resonance/habits";
import { resonanceOddsmaker } from "@/lib/ai/resonance/oddsmaker";
import { raceChance, raceIn } from "@/lib/ai/resonance/prospects";
import type { AbilityId, ResonanceDraft } from "@/lib/engine/resonance/types";
import { cards, stage } from "../../engine/resonance/stage";

type Game = ReturnType<typeof stage>;

const draft = (formation: string, id?: AbilityId): ResonanceDraft => ({
  cards: cards(formation),
  ability: id ? { id, pay: [], target: null } : null,
});
const habitIn = (game: Game, played: ResonanceDraft, better: ResonanceDraft) =>
  resonanceHabit(game.view(), better, played);
const hearts = (hand: string, score = 0) => stage({ you: { faction: "hearts", hand, score } });

it("names a run spent a turn before its ability, with what the ability then adds", () => {
  const game = hearts("2H 3H 4H 9C");
  const { abilityPoints } = game.preview("2H 3H 4H", { use: "inspire" });
  const afterResting = (turns: number) => {
    game.state.seats[0]!.readyIn = { inspire: game.state.round + turns };
    return habitIn(game, draft("2H 3H 4H"), draft("9C"));
  };
  expect(afterResting(1)?.text).toBe(
    `You spent 2♥ 3♥ 4♥ a turn before Inspire was ready to add ${abilityPoints}.`,
  );
  expect(afterResting(2)?.id).not.toBe("before-ability");
});

it("tells an ability left unused from one that was wasted", () => {
  const game = hearts("2H 3H QH 9C KS");
  expect(habitIn(game, draft("2H 3H"), draft("2H 3H", "inspire"))?.id).toBe("idle-ability");
  expect(habitIn(game, draft("9C", "inspire"), draft("9C"))?.text).toBe(
    "You used Inspire when it could do nothing.",
  );
  expect(habitIn(game, draft("QH", "inspire"), draft("QH"))?.text).toContain("only 5 points");
  expect(habitIn(game, draft("2H 3H", "inspire"), draft("2H 3H"))).toBeNull();
});

it("calls a card padding only if it adds little", () => {
  const game = hearts("2S 8H 9H 10H JH KC");
  expect(habitIn(game, draft("2S 8H 9H"), draft("8H 9H"))?.id).toBe("padding");
  expect(habitIn(game, draft("8H 9H 10H"), draft("8H 9H"))?.id).not.toBe("padding");
});

it("names a broken link, an overlooked run, an emptied hand and cards lost to the limit", () => {
  const game = hearts("2S 8H 9H 10H KC");
  expect(habitIn(game, draft("8H"), draft("2S"))?.text).toBe(
    "You played 8♥ and left 9♥ behind, which broke their link.",
  );
  expect(habitIn(game, draft("KC"), draft("8H 9H 10H"))?.id).toBe("missed-bonus");
  expect(habitIn(hearts("8H 9H KC"), draft("8H 9H"), draft("KC"))?.id).toBe("emptied-hand");
  expect(habitIn(hearts("AS 3S 5S 7S 9S JS KS 2C 4C"), draft("AS"), draft("AS 3S"))?.id).toBe("hoarding");
});

it("calls a finish missed only if it would have ended the game", () => {
  const finish = (equalTurns: boolean) =>
    habitIn(
      stage({ you: { hand: "2S QH KH", score: 980 }, options: { equalTurns } }),
      draft("2S"),
      draft("QH KH"),
    );
  expect(finish(false)?.id).toBe("missed-win");
  expect(finish(true)?.id).not.toBe("missed-win");
  expect(habitIn(hearts("2S QH KH", 999), draft("2S"), draft("QH KH"))?.id).toBe("last-turn-thrift");
});

it("says why a seat that leads on points is losing", () => {
  const { state } = stage({
    you: { hand: "2S 9D", score: 620 },
    foe: { hand: "7C 8C 9C 10C JC QC KC", score: 600 },
  });
  const form = [60, 60];
  const edge = raceChance(raceIn(state, form), 0) - 0.5;
  expect(edge).toBeLessThan(-0.2);
  expect(hiddenReasons(resonanceOddsmaker.standing(state, 0, form), edge)).toBe(
    "It was worse than it looked: they held 7 cards to your 2.",
  );
});
