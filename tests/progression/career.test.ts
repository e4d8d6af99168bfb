import { describe, expect, it } from "vitest";
import { cardOf, RARITIES } from "@/lib/engine/combat/cards";
import { at, range, sumBy, tally } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import { HOSTILES, standingOf } from "@/lib/flight/hostiles";
import { chart, objectiveOf } from "@/lib/progression/career";
import { extras } from "@/lib/progression/collection";
import { buyPack } from "@/lib/progression/packs";
import { type Profile, starterProfile } from "@/lib/progression/profile";
import { payWin, winPay } from "@/lib/progression/rewards";
import { buyShip, openPack, packChance, shipPrice } from "@/lib/progression/shop";
import { PROGRESSION } from "@/lib/progression/tuning";

const OPENER = at(HOSTILES, 0);
const CHEAPEST = at(PROGRESSION.packs, 0);
const withCredits = (credits: number): Profile => ({ ...starterProfile(), credits });
const beat = (profile: Profile, hostile: typeof OPENER) =>
  payWin(profile, { skill: hostile.skill, hostile }, createRng("win"));
const copies = ({ cards }: Profile) => sumBy(Object.values(cards), (count) => count);

describe("a career", () => {
  it("pays a bounty for the first win over a hostile only", () => {
    const first = beat(starterProfile(), OPENER);
    const second = beat(first.profile, OPENER);
    const { credits } = winPay(OPENER.skill);
    expect([first.reward.credits, second.reward.credits]).toEqual([credits + OPENER.bounty, credits]);
    expect(second.profile.beaten).toEqual([OPENER.id]);
  });

  it("leads from the first fight to the last boss, and never asks for what can't be had yet", () => {
    let profile = starterProfile();
    const steps = new Set<number>();
    for (let objective = objectiveOf(profile); objective; objective = objectiveOf(profile)) {
      const [quarry] = objective.quarry;
      steps.add(objective.step);
      if (quarry) expect(standingOf(quarry, profile.beaten)).toBe("hunting");
      profile = (quarry ? beat(profile, quarry) : unwrap(buyPack(profile, CHEAPEST, createRng("pack"))))
        .profile;
    }
    expect([...steps]).toEqual(range(10).map((step) => step + 1));
    expect(profile.beaten).toEqual(HOSTILES.map(({ id }) => id));
  });

  it("lets a pilot who fights on skip the shopping", () => {
    const { profile } = beat(beat(starterProfile(), OPENER).profile, at(HOSTILES, 1));
    expect(objectiveOf(profile)).toMatchObject({ text: "Clear Haven of raiders", total: 3 });
  });

  it("pays for a landmark once", () => {
    const { profile } = unwrap(chart(starterProfile(), "gate"));
    expect(profile.credits).toBe(PROGRESSION.chartingCredits);
    expect(chart(profile, "gate")).toMatchObject({ ok: false });
  });
});

describe("the shop", () => {
  it("sells a ship once, for exactly its price", () => {
    const { profile } = unwrap(buyShip(withCredits(shipPrice("tank") * 2), "tank"));
    expect(profile).toMatchObject({ credits: shipPrice("tank"), ships: ["cruiser", "tank"] });
    expect(buyShip(profile, "tank")).toMatchObject({ refusal: { code: "owned" } });
  });

  it("says how many credits are lacking", () => {
    expect(buyShip(withCredits(shipPrice("tank") - 1), "tank")).toMatchObject({
      refusal: { message: "You need 1 more credit." },
    });
    expect(openPack(withCredits(0), CHEAPEST, createRng("pack"))).toMatchObject({
      refusal: { code: "short-of-credits" },
    });
  });

  it.each(PROGRESSION.packs)(
    "still gives a whole $name through openPack, at its odds and with no spare copies",
    (pack) => {
      const rng = createRng(pack.name);
      const buyer = withCredits(pack.price);
      const openings = range(1500).map(() => unwrap(openPack(buyer, pack, rng)));
      const drawn = tally(openings.flatMap(({ cards }) => cards.map(({ id }) => cardOf(id).rarity)));
      for (const rarity of RARITIES) {
        const share = (drawn.get(rarity) ?? 0) / (openings.length * pack.cards);
        expect(Math.abs(share - packChance(pack, rarity))).toBeLessThan(0.025);
      }
      const { profile } = at(openings, 0);
      expect([profile.credits, copies(profile) - copies(buyer)]).toEqual([0, pack.cards]);
      expect(openings.flatMap((each) => extras(each.profile))).toEqual([]);
    },
  );
});
