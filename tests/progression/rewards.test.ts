import { describe, expect, it } from "vitest";
import { CARD_IDS, cardOf } from "@/lib/engine/combat/cards";
import { range } from "@/lib/engine/core/list";
import { SKILLS } from "@/lib/engine/core/record";
import { createRng } from "@/lib/engine/core/rng";
import { levelOf } from "@/lib/progression/levels";
import { starterProfile, withCards } from "@/lib/progression/profile";
import { rankOf } from "@/lib/progression/ranks";
import { payWin, winPay } from "@/lib/progression/rewards";

describe("a win", () => {
  it.each([
    ["easy", 40, 50],
    ["normal", 70, 90],
    ["hard", 110, 150],
  ] as const)(
    "against %s pays %i XP and %i credits, with exactly the cards it shows",
    (skill, xp, credits) => {
      const { profile, reward } = payWin(starterProfile(), { skill }, createRng(skill));
      const shown = reward.cards.map(({ id }) => id);
      expect(reward).toMatchObject({ xp, credits, xpBefore: 0 });
      expect(profile).toMatchObject({ xp, credits, wins: 1, dust: 100 });
      expect(profile.cards).toEqual(withCards(starterProfile(), shown).cards);
    },
  );

  it.each(SKILLS)("against %s brings a new card at least every third time", (skill) => {
    for (const seed of range(100)) {
      const rng = createRng(`${seed}`);
      let profile = starterProfile();
      const news = range(9).map(() => {
        const paid = payWin(profile, { skill }, rng);
        profile = paid.profile;
        return paid.reward.cards.some((card) => card.isNew) ? "N" : "-";
      });
      expect(news.join("")).not.toContain("---");
    }
  });

  it("drops cards at the stated rate, even for a pilot who owns them all", () => {
    const collector = { ...withCards(starterProfile(), CARD_IDS), winsSinceNewCard: 10 };
    const rng = createRng("rate");
    const drops = range(2000).flatMap(() => payWin(collector, { skill: "easy" }, rng).reward.cards);
    expect(drops.length / 2000).toBeCloseTo(winPay("easy").dropChance, 1);
    expect(drops.filter(({ id, isNew }) => isNew || cardOf(id).rarity === "legendary")).toEqual([]);
  });

  it("gives the card of a level reached exactly, and only once", () => {
    const prizes = (xp: number) =>
      payWin({ ...starterProfile(), xp }, { skill: "easy" }, createRng("level"))
        .reward.cards.filter(({ source }) => source === "level")
        .map(({ id }) => cardOf(id).rarity);
    expect([prizes(59), prizes(60), prizes(100)]).toEqual([[], ["uncommon"], []]);
  });
});

it("counts pilot levels from 1 to 20", () => {
  expect(levelOf(0)).toEqual({ level: 1, into: 0, span: 100, nextCard: "uncommon" });
  expect(levelOf(130)).toEqual({ level: 2, into: 30, span: 120, nextCard: "rare" });
  expect(levelOf(6000)).toMatchObject({ level: 20, span: null, nextCard: null });
});

it("names the rank of a number of points", () => {
  expect([0, 99, 100, 300, 600, 1000, 1499, 1500].map(rankOf)).toEqual([
    "Bronze",
    "Bronze",
    "Silver",
    "Gold",
    "Platinum",
    "Diamond",
    "Diamond",
    "Legendary",
  ]);
});
