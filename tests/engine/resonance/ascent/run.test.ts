import { describe, expect, it } from "vitest";
import { range, without } from "@/lib/engine/core/list";
import { CELL_IDS, touches, waysOn, type CellId } from "@/lib/engine/resonance/ascent/cells";
import { TRIALS } from "@/lib/engine/resonance/ascent/config";
import { CONTENT } from "@/lib/engine/resonance/ascent/content";
import { takeAction } from "@/lib/engine/resonance/ascent/legality";
import { progressOf } from "@/lib/engine/resonance/ascent/progress";
import { CARD_IDS } from "@/lib/engine/resonance/cards";
import { fallback } from "@/lib/engine/resonance/prompt";
import { rotationOptions } from "@/lib/engine/resonance/trial/outlook";
import { PLANES, rotated } from "@/lib/engine/resonance/trial/rotation";
import { cards } from "../stage";
import { StagedRun } from "./stage";

describe("a quarter turn", () => {
  it("brings every card home after four in one plane, and is undone by the opposite one", () => {
    for (const plane of PLANES)
      for (const card of CARD_IDS) {
        expect(range(4).reduce((moved) => rotated(moved, plane), card)).toBe(card);
        expect(rotated(rotated(card, plane), { from: plane.to, to: plane.from })).toBe(card);
      }
  });

  it("keeps the value on the way out, takes it from 14 on the way back, and lasts for the trial", () => {
    const run = new StagedRun().sit({ hand: "9S 3H 4S" });
    const { deck } = run.state.build;
    expect(run.rotate("9S 3H", "spades", "hearts").hand).toEqual(["4S", "JS", "9H"]);
    expect(run.pass().state.build.deck).toEqual(deck);
  });

  it.each([
    ["7S", "at-origin"],
    ["9S 4D", "off-plane"],
    ["9S 3H 4S", "wrong-count"],
    ["KS", "not-in-hand"],
  ])("refuses %s", (moved, code) => {
    const run = new StagedRun().sit({ hand: "9S 3H 4S 7S 4D" });
    expect(run.whyNot(run.rotation(moved, "spades", "hearts"))).toBe(code);
  });

  it("can be made once in a turn, and twice in a trial", () => {
    const run = new StagedRun().sit({ hand: "9S 2C 3C" }).rotate("9S", "spades", "hearts");
    expect(run.whyNot(run.rotation("9H", "spades", "hearts"))).toBe("rotated");
    run.play("2C").rotate("9H", "spades", "hearts").play("3C");
    expect(run.whyNot(run.rotation("5S", "spades", "hearts"))).toBe("no-rotation");
  });

  it("shows beforehand what the hand will score", () => {
    const setting = { relics: ["spinning-top", "gyroscope", "amber-drop"] };
    const table = { hand: "9S 3H 10H JH 2C", held: ["9S 10H"], turn: 2 };
    for (const { plane, best } of rotationOptions(new StagedRun(setting).sit(table).game, cards("9S"))) {
      const run = new StagedRun(setting).sit(table).rotate("9S", plane.from, plane.to);
      expect(run.play(best.cards.join(" ")).scored.change).toBe(best.total);
    }
  });
});

describe("the map", () => {
  it("leads through all eight cells by neighbours, whichever way is taken", () => {
    const walks = (path: CellId[]): CellId[][] => {
      const ways = waysOn(path);
      return ways.length === 0 ? [path] : ways.flatMap((cell) => walks([...path, cell]));
    };
    const isWhole = (path: CellId[]) =>
      path.length === CELL_IDS.length && path.slice(1).every((cell, place) => touches(cell, path[place]!));
    expect(walks(["past"]).every(isWhole)).toBe(true);
  });

  it("is won after two trials in each cell, the second under its law", () => {
    const run = new StagedRun();
    const laws = [];
    while (!run.state.outcome) {
      if (run.scene) run.take(-1);
      else {
        laws.push(run.game.trial.law?.id);
        run.pass();
      }
    }
    expect(laws).toEqual(run.state.path.flatMap((cell) => [undefined, run.state.laws[cell]]));
    expect(progressOf(run.state)).toMatchObject({ won: true, cleared: TRIALS });
  });

  it("is lost on the last turn of a trial that falls short", () => {
    const run = new StagedRun().take(0);
    while (!run.state.outcome) run.act(fallback(run.game));
    expect(run.state.results).toMatchObject([{ turns: 5 }]);
    expect(progressOf(run.state)).toMatchObject({ won: false, cleared: 0 });
  });
});

describe("the shop", () => {
  const shop = (credits = 60, relics: string[] = []) => new StagedRun({ credits, relics }).sit().pass();

  it("pays for the trial, for spare turns and for savings", () => {
    expect(shop(11).scene.payments).toEqual([
      { for: "trial", credits: CONTENT.numbers.perks.bounty },
      { for: "spare-turns", credits: 4 },
      { for: "interest", credits: 2 },
    ]);
  });

  it("offers two players on one seed the same wares, whatever they did before", () => {
    const other = new StagedRun({ faction: "clubs" }).take(1).pass();
    expect(other.scene.options).toEqual(shop().scene.options);
  });

  it("engraves, turns and removes a card for good, each once", () => {
    const run = new StagedRun({ credits: 60, deck: `9S 3H 4C ${CARD_IDS.slice(26, 39).join(" ")} KC` })
      .sit()
      .pass();
    const { deck } = run.state.build;
    run.take(run.optionFor("rotate"), "3H", { from: "spades", to: "hearts" });
    run.take(run.optionFor("remove"), "4C").take(run.optionFor("engraving"), "9S");
    expect(without(run.state.build.deck, deck)).toEqual([expect.stringMatching(/^9S:/), "JS"]);
    expect(without(deck, run.state.build.deck)).toEqual(["9S", "3H", "4C"]);
    expect(run.whyNot(takeAction(run.state, run.optionFor("remove"), "KC"))).toBeDefined();
  });

  it("sells no sixth relic until one is sold", () => {
    const run = shop(60, ["weavers-shuttle", "tide-locket", "caged-ember", "cornerstone", "black-pearl"]);
    expect(run.whyNot(takeAction(run.state, 0))).toBe("no-slot");
    const { credits } = run.state.build;
    expect(run.sell("cornerstone").state.build.credits).toBe(credits + 2);
    expect(run.take(0).state.build.relics).toHaveLength(5);
  });

  it("charges more for each restock", () => {
    const run = shop();
    const price = () => run.scene.options[run.optionFor("restock")]!.price!;
    const [first, wares] = [price(), run.scene.options.slice(0, 3)];
    run.take(run.optionFor("restock"));
    expect(price()).toBe(first + 1);
    expect(run.scene.options.slice(0, 3)).not.toEqual(wares);
  });
});

it("adds each tier's handicap to those below it", () => {
  const standings = range(11).map((tier) => {
    const run = new StagedRun({ tier, credits: 40 }).take(0);
    const { trial, options, abilities } = run.game;
    return JSON.stringify([trial.limits, options.target, abilities, run.pass().scene]);
  });
  expect(new Set(standings).size).toBe(11);
});
