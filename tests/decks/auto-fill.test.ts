import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as combatFill from "@/lib/decks/combat/auto-fill";
import { supplyWarnings, themesOf } from "@/lib/decks/combat/synergy";
import * as resonanceFill from "@/lib/decks/resonance/auto-fill";
import * as combatCards from "@/lib/engine/combat/cards";
import * as combat from "@/lib/engine/combat/deck";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import { containsAll } from "@/lib/engine/core/list";
import { CARD_IDS, SUITS } from "@/lib/engine/resonance/cards";
import * as resonance from "@/lib/engine/resonance/deck";
import { copiesOwned, missingCards, starterProfile } from "@/lib/progression/profile";

describe("Auto-Fill for Quantum Resonance", () => {
  it("keeps the picks and completes a legal deck, for Dual Tesseract too if the picks allow", () => {
    const anyPicks = fc.subarray([...CARD_IDS, ...CARD_IDS], { maxLength: 15 });
    const property = fc.property(fc.constantFrom(...SUITS), anyPicks, (faction, picks) => {
      const cards = resonanceFill.autoFill({ name: "", faction, cards: picks });
      const format = new Set(picks).size === picks.length ? "dual" : "constructed";
      expect(containsAll(cards, picks)).toBe(true);
      expect(resonance.deckProblems({ faction, cards }, format)).toEqual([]);
    });
    fc.assert(property, { numRuns: 50 });
  });

  it("goes past 20 cards only to reach the faction's share", () => {
    const cards = resonanceFill.autoFill({ name: "", faction: "clubs", cards: CARD_IDS.slice(0, 20) });
    expect(cards).toHaveLength(28);
  });
});

describe("Auto-Fill for Card Combat", () => {
  const profile = starterProfile();
  const collection = combatCards.CARD_IDS.flatMap((id) =>
    Array<combatCards.CardId>(Math.min(copiesOwned(profile, id), combat.maxCopies(id))).fill(id),
  );

  it("keeps the picks and completes a legal deck from owned cards", () => {
    const property = fc.property(
      fc.constantFrom(...SHIP_IDS),
      fc.subarray(collection, { maxLength: 20 }),
      (ship, picks) => {
        const cards = combatFill.autoFill({ name: "", ship, cards: picks }, (id) => copiesOwned(profile, id));
        expect(containsAll(cards, picks)).toBe(true);
        expect(combat.deckProblems({ cards })).toEqual([]);
        expect(missingCards(profile, cards)).toEqual([]);
      },
    );
    fc.assert(property, { numRuns: 30 });
  });

  it.each(SHIP_IDS)("finds the %s the energy for a dear pick", (ship) => {
    const cards = combatFill.autoFill({ name: "", ship, cards: ["tesseract-lance"] }, () => 2);
    expect(combat.unpayableCards({ ship, cards })).toEqual([]);
  });

  it.each<[string, combatCards.CardId[]]>([
    ["Burn", ["heat-seeker", "flashover"]],
    ["Barrier", ["shatter-pulse", "arc-coil"]],
    ["Deployments", ["scuttle-order", "salvage-bay"]],
    ["Aliens", ["feedback-loop", "containment-field"]],
  ])("builds on %s when the picks pay off on it", (name, picks) => {
    const ship = "cruiser";
    const deck = { ship, cards: combatFill.autoFill({ name: "", ship, cards: picks }, () => 2) } as const;
    expect(supplyWarnings(deck)).toEqual([]);
    expect(themesOf(deck).find((theme) => theme.name === name)?.enablers).toBeGreaterThanOrEqual(5);
  });
});
