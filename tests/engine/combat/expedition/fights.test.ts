import { describe, expect, it } from "vitest";
import { cardText } from "@/lib/engine/combat/card-text";
import { CARD_IDS, cardOf, type CardId } from "@/lib/engine/combat/cards";
import { CONTENT } from "@/lib/engine/combat/expedition/content";
import { buildTuning } from "@/lib/engine/combat/expedition/loadout";
import { expeditionRules as rules } from "@/lib/engine/combat/expedition/rules";
import { turnAction } from "@/lib/engine/combat/legality";
import { SHIP_IDS, shipOf, type ShipId } from "@/lib/engine/combat/ships";
import { upgradeOf } from "@/lib/engine/combat/variants";
import { differences, fightHolding, StagedRun } from "./stage";

const bolts = (count: number) => Array<CardId>(count).fill("plasma-bolt");
const names = (cards: readonly CardId[]) => cards.map((card) => cardOf(card).name);
const TOUGH = { build: { hull: 999, maxHull: 999 } };

describe("a fight", () => {
  it.each(SHIP_IDS)("gives the %s two more energy and one more card", (ship) => {
    const { energyPerTurn, handSize } = shipOf(ship);
    expect(new StagedRun({ ship }).fight().you).toMatchObject({
      energy: energyPerTurn + 2,
      handCount: handSize + 1,
    });
  });

  it("refills the hand, with what effects drew on top", () => {
    expect(fightHolding(bolts(12)).turn(bolts(3), bolts(1)).you.handCount).toBe(6);
    const lasers = Array<CardId>(12).fill("pulse-laser");
    expect(fightHolding(lasers).turn(lasers.slice(0, 2)).you.handCount).toBe(8);
  });

  it("lets a drain cancel the hostile's last move", () => {
    const run = fightHolding(["emp-burst"], {}, "ferryman");
    expect(names(run.preview().reply!.cards)).toEqual(["Nudge", "Shutters"]);
    expect(names(run.preview(["emp-burst"]).reply!.cards)).toEqual(["Nudge"]);
  });

  it("counts the reply in the chance to lose", () => {
    const run = fightHolding(["shield-plating"]).with({ hull: 5, shield: 0 });
    expect([run.preview().lossChance, run.preview(["shield-plating"]).lossChance]).toEqual([1, 0]);
    expect(run.turn().state.outcome).toMatchObject({ winner: null, reason: "played" });
  });

  it("shows the whole threat, even when less would end the run", () => {
    expect(fightHolding(bolts(1)).with({ hull: 1, shield: 0, barrier: 2 }).preview().reply).toMatchObject({
      threat: 5,
    });
  });

  it("words a hostile's moves and rule for the player", () => {
    const texts = (hostile: string) => {
      const { ships, tuning } = fightHolding(bolts(1), {}, hostile).state.duel!;
      const cards = [...ships[1].ready, ...(tuning.ships[ships[1].ship].traits ?? [])];
      return cards.map((card) => cardText(card, tuning).replace(/\d+/g, "N"));
    };
    expect(texts("red-widow")).toEqual(["Deal N damage, +N per N hull it has lost."]);
    expect(texts("scrap-tug")).toEqual(["Deal N damage. Add Debris to your discard pile, twice."]);
    expect(texts("harbourmaster")).toContain("When you play an Attack card, deal N damage.");
  });

  it("sends reinforcements against a player who stalls, and is lost at the turn limit", () => {
    const run = fightHolding(bolts(1), TOUGH);
    const shown = [];
    while (!run.state.outcome) {
      shown.push(run.foe.ready.length);
      run.turn();
    }
    expect(shown.indexOf(2)).toBe(CONTENT.numbers.patience.hostile);
    expect(shown).toHaveLength(CONTENT.tuning.turnLimit / 2);
    expect(run.state.outcome.winner).toBeNull();
  });

  it("refuses a turn meant for an earlier fight", () => {
    const run = new StagedRun().fight();
    const action = turnAction(run.state.duel!, { play: [], jettison: [] });
    expect(rules.check(run.win().fight().view, action)?.code).toBe("stale-prompt");
  });
});

describe("a power", () => {
  it.each<[ShipId, object, object]>([
    ["cruiser", {}, { hull: -3 }],
    ["fighter", {}, { hull: -6 }],
    ["stealth", { evasion: 1 }, { burn: 1 }],
    ["tank", { barrier: 6 }, {}],
    ["racer", { deployments: 1, turnsLeft: 1 }, { hull: -2 }],
  ])("of the %s does its work", (ship, you, foe) => {
    const run = fightHolding(["engine-boost"], { ship });
    const [used, unused] = [
      run.preview(["engine-boost", ...run.you.ready]).ships,
      run.preview(["engine-boost"]).ships,
    ];
    expect([differences(used[0], unused[0]), differences(used[1], unused[1])]).toEqual([you, foe]);
  });

  it("is there once on every turn, and cannot be jettisoned", () => {
    const run = fightHolding(bolts(1));
    const { ready } = run.you;
    expect(run.preview([...ready, ...ready]).refusal?.code).toBe("not-in-hand");
    expect(run.preview([], ready).refusal?.code).toBe("not-in-hand");
    expect(run.turn(ready).preview(ready).refusal).toBeNull();
  });
});

it("gives every card an upgrade that changes it", () => {
  const tuning = buildTuning(new StagedRun().state, [...CARD_IDS, ...CARD_IDS.map(upgradeOf)]);
  const face = (card: CardId) => `${tuning.cards[card].cost} ${cardText(card, tuning)}`;
  expect(CARD_IDS.filter((card) => face(card) === face(upgradeOf(card)))).toEqual([]);
});

describe("a boss", () => {
  const BOSSES = CONTENT.hostiles.filter(({ rank }) => rank === "boss");
  const against = (boss: string, hand: CardId[] = bolts(1)) => fightHolding(hand, TOUGH, boss);

  it.each(BOSSES)(
    "$name keeps the turn it showed, then changes its pattern at half hull",
    ({ id, hull, second }) => {
      const run = against(id).with({}, { hull: Math.floor(hull / 3) });
      const shown = run.foe.ready;
      expect(run.turn().events.flatMap((event) => (event.type === "play" ? event.card : []))).toEqual(shown);
      expect(names(run.foe.ready)).toEqual(second!.opening);
      expect(names(run.turn().foe.ready)).toEqual(second!.pattern[0]);
    },
  );

  const RULES: Record<string, () => void> = {
    "baron-rust"() {
      const { events } = against("baron-rust", ["flak-burst"]).turn().turn(["flak-burst"]);
      expect(names(events.flatMap((event) => (event.type === "jam" ? event.card : [])))).toEqual(["Debris"]);
    },
    harbourmaster() {
      const run = against("harbourmaster", ["plasma-bolt", "engine-boost"]);
      expect([run.preview(bolts(1)).taken.shield, run.preview(["engine-boost"]).taken.shield]).toEqual([
        2, 0,
      ]);
    },
    "mother-lode"() {
      const run = against("mother-lode");
      expect([run.turn().foe.barrier, run.turn().turn().foe.barrier]).toEqual([4, 7]);
    },
    "long-haul"() {
      const run = against("long-haul");
      const leak = () =>
        run
          .turn()
          .events.flatMap((event) =>
            event.type === "attack" && event.cause.triggered ? event.damage.shield : [],
          );
      expect([leak(), leak()]).toEqual([[2], [3]]);
    },
    "pyre-king"() {
      expect(against("pyre-king").with({ burn: 1 }, { shield: 0 }).preview().ships[1].shield).toBe(5);
    },
    forgewright() {
      expect(against("forgewright").turn().turn().turn().foe.armour).toBe(2);
    },
    "fourth-axis"() {
      expect(
        against("fourth-axis", bolts(2)).with({}, { shield: 0 }).preview([], bolts(2)).ships[1].shield,
      ).toBe(4);
    },
    "star-eater"() {
      const { reply } = against("star-eater").with({}, { hull: 100 }).preview();
      expect(reply!.ships[1].hull).toBe(106);
    },
  };
  it.each(BOSSES)("$name has a rule of its own", ({ id }) => RULES[id]!());
});
