import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CARD_IDS, cardOf, CARDS, type CardId, type Rarity } from "@/lib/engine/combat/cards";
import { DECK_SIZE, deckProblems, maxCopies } from "@/lib/engine/combat/deck";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { at, range, sumBy } from "@/lib/engine/core/list";
import { unwrap, type Result } from "@/lib/engine/core/result";
import { createRng } from "@/lib/engine/core/rng";
import {
  craft,
  craftCost,
  disenchant,
  disenchantExtras,
  dustValue,
  extras,
  fuse,
} from "@/lib/progression/collection";
import { cardsOfRarity, unownedCards } from "@/lib/progression/draw";
import {
  copiesOwned,
  missingCards,
  profileSchema,
  starterProfile,
  withCards,
  type Profile,
} from "@/lib/progression/profile";

const rng = () => createRng("collection");
const first = (rarity: Rarity): CardId => at(cardsOfRarity(rarity), 0).id;
const codeOf = (result: Result<unknown>) => (result.ok ? null : result.refusal.code);
const ownedCopies = (profile: Profile) =>
  CARD_IDS.flatMap((id) => range(copiesOwned(profile, id)).map(() => id));
const pilotWith = (cards: readonly CardId[], dust = 0) =>
  withCards({ ...starterProfile(), cards: {}, dust }, cards);

describe("a new pilot", () => {
  it("owns the starter deck, six spares and dust for one Rare", () => {
    const pilot = starterProfile();
    expect(missingCards(pilot, STARTER_DECK.cards)).toEqual([]);
    expect(ownedCopies(pilot)).toHaveLength(DECK_SIZE + 6);
    expect(pilot).toMatchObject({ dust: 100, ships: ["cruiser"] });
  });
});

describe("crafting", () => {
  const rare = at(unownedCards(starterProfile(), "rare"), 0).id;

  it("trades dust for a card", () => {
    const { profile } = unwrap(craft(starterProfile(), rare));
    expect([profile.dust, copiesOwned(profile, rare)]).toEqual([0, 1]);
  });

  it("says how much dust is missing", () => {
    expect(craft({ ...starterProfile(), dust: 70 }, rare)).toMatchObject({
      refusal: { message: "You need 30 more dust." },
    });
  });

  it("refuses a copy that no deck could hold", () => {
    expect(codeOf(craft(pilotWith([first("legendary")], 999), first("legendary")))).toBe("complete");
  });
});

describe("disenchanting", () => {
  it("trades cards for dust", () => {
    const pilot = pilotWith([...STARTER_DECK.cards, first("legendary")]);
    expect(unwrap(disenchant(pilot, [first("legendary")])).profile).toEqual(
      pilotWith(STARTER_DECK.cards, 80),
    );
  });

  it("refuses a card that isn't owned", () => {
    expect(codeOf(disenchant(starterProfile(), [first("legendary")]))).toBe("not-owned");
  });

  it("refuses to break up the last deck, however many unusable copies there are", () => {
    const legend = first("legendary");
    const pilot = pilotWith([...STARTER_DECK.cards.slice(1), legend, legend, legend]);
    expect(codeOf(disenchant(pilot, [at(STARTER_DECK.cards, 1)]))).toBe("last-deck");
  });

  it("takes as extras only copies beyond a deck's limit", () => {
    const legend = first("legendary");
    const pilot = pilotWith([...STARTER_DECK.cards, legend, legend, legend]);
    const { profile, dust } = unwrap(disenchantExtras(pilot, extras(pilot)));
    expect([dust, copiesOwned(profile, legend)]).toEqual([160, 1]);
    expect(codeOf(disenchantExtras(profile, [legend]))).toBe("changed");
  });
});

describe("fusing", () => {
  const epic = first("epic");
  const pilot = withCards(starterProfile(), [epic, epic]);

  it("turns two cards into one of the next rarity", () => {
    const { profile, card, isNew } = unwrap(fuse(pilot, [epic, epic], rng()));
    expect([cardOf(card).rarity, isNew]).toEqual(["legendary", true]);
    expect(profile).toEqual(withCards(starterProfile(), [card]));
  });

  it("gives a card that a deck could still use, while there is one", () => {
    const owner = withCards(pilot, [first("legendary")]);
    const results = range(20).map((seed) => unwrap(fuse(owner, [epic, epic], createRng(`${seed}`))).card);
    expect(new Set(results)).toEqual(
      new Set(
        cardsOfRarity("legendary")
          .slice(1)
          .map(({ id }) => id),
      ),
    );
  });

  it("refuses mixed rarities, Legendaries, one copy used twice and the last deck", () => {
    const legend = first("legendary");
    const spare = at(unownedCards(starterProfile(), "epic"), 0).id;
    const commons = STARTER_DECK.cards.filter((id) => cardOf(id).rarity === "common");
    expect([
      codeOf(fuse(pilot, [epic, first("common")], rng())),
      codeOf(fuse(withCards(pilot, [legend, legend]), [legend, legend], rng())),
      codeOf(fuse(withCards(starterProfile(), [spare]), [spare, spare], rng())),
      codeOf(fuse(pilotWith(STARTER_DECK.cards), [at(commons, 0), at(commons, 1)], rng())),
    ]).toEqual(["mixed", "top-rarity", "not-owned", "last-deck"]);
  });
});

describe("any run of collection actions", () => {
  const card = fc.constantFrom(...CARD_IDS);
  const step = fc.record({
    kind: fc.constantFrom("craft", "disenchant", "disenchant", "extras", "fuse", "fuse"),
    card,
    a: fc.nat(),
    b: fc.nat(),
  });
  type Step = typeof step extends fc.Arbitrary<infer T> ? T : never;

  function act(profile: Profile, { kind, card, a, b }: Step): Result<{ profile: Profile }> {
    const owned = ownedCopies(profile);
    const one = at(owned, a % owned.length);
    const peers = owned.filter((id) => cardOf(id).rarity === cardOf(one).rarity);
    if (kind === "craft") return craft(profile, card);
    if (kind === "disenchant") return disenchant(profile, [one]);
    if (kind === "extras") return disenchantExtras(profile, extras(profile));
    return fuse(profile, [one, at(peers, b % peers.length)], createRng(`${a}`));
  }

  /** The dust left after disenchanting everything. */
  const worth = (profile: Profile) =>
    profile.dust + sumBy(ownedCopies(profile), (id) => dustValue(cardOf(id)));
  const someDeck = (profile: Profile) =>
    CARD_IDS.flatMap((id) => range(Math.min(copiesOwned(profile, id), maxCopies(id))).map(() => id)).slice(
      0,
      DECK_SIZE,
    );

  it("gains no dust or credits, and leaves a legal deck", () => {
    const start = fc.record({ cards: fc.array(card, { maxLength: 30 }), dust: fc.nat(1500) });
    fc.assert(
      fc.property(start, fc.array(step, { minLength: 20, maxLength: 80 }), ({ cards, dust }, steps) => {
        let profile = { ...withCards(starterProfile(), cards), dust };
        for (const next of steps) {
          const result = act(profile, next);
          if (!result.ok) continue;
          expect(worth(result.value.profile)).toBeLessThanOrEqual(worth(profile));
          profile = result.value.profile;
          expect(deckProblems({ cards: someDeck(profile) })).toEqual([]);
        }
        expect(profile.credits).toBe(0);
        expect(profileSchema.safeParse(profile).success).toBe(true);
      }),
    );
  });

  it("never finds a card cheaper to craft than it disenchants for", () => {
    expect(CARDS.filter((card) => craftCost(card) <= dustValue(card))).toEqual([]);
  });
});
