import { describe, expect, it } from "vitest";
import { CARD_IDS, cardOf, RARITIES, type CardId } from "@/lib/engine/combat/cards";
import { at, range, tally } from "@/lib/engine/core/list";
import { unwrap } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import { buildsOf, partnerHints } from "@/lib/progression/hints";
import { LEVEL_PACKS, levelPacksDue } from "@/lib/progression/levels";
import { buyPack, keepCard, openLevelPack } from "@/lib/progression/packs";
import { copiesOwned, starterProfile, withCards, type Profile } from "@/lib/progression/profile";
import { packChance, type Pack } from "@/lib/progression/shop";
import { PROGRESSION } from "@/lib/progression/tuning";

const CHEAPEST = at(PROGRESSION.packs, 0);
const RICH: Profile = { ...starterProfile(), credits: 10_000 };

function offersOf(pack: Pack, profile: Profile, count: number): CardId[][] {
  const rng = createRng(pack.name);
  return range(count).map(() => unwrap(buyPack(profile, pack, rng)).offer.cards);
}

describe("a pack", () => {
  const { profile: opened, offer } = unwrap(buyPack(RICH, CHEAPEST, createRng("pack")));

  it("costs its price, gives nothing until a card is chosen, and holds up the next pack", () => {
    expect(opened).toEqual({
      ...RICH,
      credits: RICH.credits - CHEAPEST.price,
      packsOpened: 1,
      packOffer: offer,
    });
    expect(buyPack(opened, CHEAPEST, createRng("again"))).toMatchObject({ refusal: { code: "pending" } });
    expect(buyPack(starterProfile(), CHEAPEST, createRng("poor"))).toMatchObject({
      refusal: { code: "short-of-credits" },
    });
  });

  it.each([
    ["flashover", 2],
    ["dyson-ring", 1],
  ] as const)("gives the copies of %s that a deck may hold, once", (id, copies) => {
    const packOffer = { name: "Relic Pack", cards: ["flashover", "dyson-ring"] as CardId[] };
    const { profile } = unwrap(keepCard({ ...RICH, packOffer }, packOffer, id));
    expect(profile).toEqual({ ...RICH, cards: { ...RICH.cards, [id]: copies } });
    expect(keepCard(profile, packOffer, id)).toMatchObject({ refusal: { code: "changed" } });
  });

  it("refuses a card that it doesn't show, and a choice made for another pack", () => {
    const [first] = offer.cards;
    expect(keepCard(opened, offer, "plasma-bolt")).toMatchObject({ refusal: { code: "not-offered" } });
    expect(keepCard(opened, { ...offer, cards: [first!] }, first!)).toMatchObject({
      refusal: { code: "changed" },
    });
  });

  it.each(PROGRESSION.packs)(
    "such as the $name offers new cards at its odds, mostly for different builds",
    (pack) => {
      const offers = offersOf(pack, RICH, 600);
      const drawn = tally(offers.flat().map((id) => cardOf(id).rarity));
      for (const rarity of RARITIES) {
        const share = (drawn.get(rarity) ?? 0) / offers.flat().length;
        expect(Math.abs(share - packChance(pack, rarity))).toBeLessThan(0.04);
      }
      expect(offers.flat().filter((id) => copiesOwned(RICH, id) > 0)).toEqual([]);
      const varied = offers.filter(
        (cards) => new Set(cards.map((id) => buildsOf(id)[0])).size === pack.cards,
      );
      expect(varied.length / offers.length).toBeGreaterThan(0.9);
    },
  );

  it("can offer any card that the pilot lacks", () => {
    const seen = new Set(PROGRESSION.packs.flatMap((pack) => offersOf(pack, RICH, 200).flat()));
    expect(CARD_IDS.filter((id) => copiesOwned(RICH, id) === 0 && !seen.has(id))).toEqual([]);
  });

  it("shows different cards even to a pilot who has them all", () => {
    const collector = withCards(RICH, [...CARD_IDS, ...CARD_IDS]);
    for (const pack of PROGRESSION.packs) {
      expect(offersOf(pack, collector, 100).filter((cards) => new Set(cards).size < pack.cards)).toEqual([]);
    }
  });
});

describe("a level's pack", () => {
  const { level, pack } = at(LEVEL_PACKS, 0);
  const { xp } = at(PROGRESSION.levels, level - 2);
  const open = (profile: Profile) => openLevelPack(profile, level, createRng("level"));

  it("is free, from that level on, and opens once", () => {
    expect(open({ ...starterProfile(), xp: xp - 1 })).toMatchObject({ refusal: { code: "not-due" } });
    const { profile, offer } = unwrap(open({ ...starterProfile(), xp }));
    expect([offer.name, profile.credits, levelPacksDue(profile)]).toEqual([pack.name, 0, []]);
    expect(open({ ...profile, packOffer: null })).toMatchObject({ refusal: { code: "not-due" } });
  });

  it("waits for a pack that is already open", () => {
    const { profile } = unwrap(buyPack({ ...RICH, xp }, CHEAPEST, createRng("pack")));
    expect(open(profile)).toMatchObject({ refusal: { code: "pending" } });
  });
});

it("hints at a card's partners: first those owned, then those still to find", () => {
  const pilot: Profile = { ...starterProfile(), cards: { "incendiary-shell": 1 } };
  expect(partnerHints(pilot, "flashover")).toEqual([
    expect.stringContaining("Incendiary Shell"),
    expect.stringMatching(/^Look out for .*Spore Pod/),
  ]);
  expect(partnerHints(withCards(pilot, CARD_IDS), "flashover").join()).not.toContain("Look out");
  expect([buildsOf("plasma-bolt"), partnerHints(pilot, "plasma-bolt")]).toEqual([["All-round"], []]);
});
