import { expect, it } from "vitest";
import { roleOf } from "@/lib/decks/combat/roles";
import {
  describeSynergy,
  fitOf,
  supplyWarnings,
  synergyLabel,
  themesOf,
  worksWith,
} from "@/lib/decks/combat/synergy";
import { CARD_IDS, type CardId } from "@/lib/engine/combat/cards";

const deckOf = (...cards: CardId[]) => ({ ship: "cruiser" as const, cards });

it.each<[CardId, CardId, string]>([
  ["heat-seeker", "spore-pod", "Uses your Burn"],
  ["spore-pod", "thermal-siphon", "Burn for Thermal Siphon"],
  ["hive-foundry", "strike-order", "Deployments for Strike Order"],
  ["arc-coil", "bastion-core", "Uses your Barrier"],
  ["target-lock", "carrier-wing", "Uses your many hits"],
  ["scrap-cannon", "mass-driver", "Also rewards jettisoning"],
  ["redline", "deadman-switch", "Recoil for Deadman Switch"],
  ["containment-field", "void-cannon", "Uses your Alien cards"],
])("sees that %s works with %s", (card, partner, label) => {
  expect(worksWith(card, deckOf(partner)).map(synergyLabel)).toContain(label);
});

it.each<[CardId, CardId, string]>([
  ["shatter-pulse", "bastion-core", "its Barrier comes after the cards"],
  ["strike-order", "proximity-mine", "a mine has nothing to do twice"],
  ["crescendo", "carrier-wing", "it counts only the hits of cards"],
  ["shield-ram", "shield-ram", "a card is not its own partner"],
])("does not pair %s with %s, as %s", (card, other) => {
  expect(fitOf(card, deckOf(other))).toBe(0);
});

it("names the partners, and counts each further one for less", () => {
  const deck = deckOf("spore-pod", "spore-pod", "incendiary-shell", "plasma-bolt");
  expect(worksWith("heat-seeker", deck).map(describeSynergy)).toEqual([
    "Uses Burn from Spore Pod and Incendiary Shell.",
  ]);
  expect(fitOf("heat-seeker", deck)).toBeCloseTo(Math.sqrt(3));
});

it("finds some card to supply all that any card wants", () => {
  const roles = CARD_IDS.map((id) => roleOf(id, "cruiser"));
  const given = roles.flatMap(({ gives }) => [...gives]);
  expect(new Set(given)).toEqual(new Set(roles.flatMap(({ wants }) => [...wants])));
});

it("warns of a payoff with no enabler, unless it supplies itself or needs no card", () => {
  expect(supplyWarnings(deckOf("flashover", "heat-seeker", "heat-seeker"))).toEqual([
    "The deck has no Burn for Flashover and Heat Seeker.",
  ]);
  expect(
    supplyWarnings(deckOf("flashover", "ember-dart", "shield-ram", "last-stand", "mass-driver")),
  ).toEqual([]);
});

it("counts the enablers and payoffs of each theme", () => {
  expect(themesOf(deckOf("spore-pod", "spore-pod", "heat-seeker", "plasma-bolt"))).toEqual([
    { name: "Burn", enablers: 2, payoffs: 1 },
  ]);
});
