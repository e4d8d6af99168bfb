import { readdirSync, statSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import {
  cardPicture,
  effectPicture,
  hostilePicture,
  sitePicture,
  shipPicture,
  ZONE_IDS,
  zonePicture,
} from "@/components/space/pictures";
import { CARD_IDS, type CardId, CARDS } from "@/lib/engine/combat/cards";
import { CONTENT } from "@/lib/engine/combat/expedition/content";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import type { Deployment } from "@/lib/engine/combat/types";
import { sumBy } from "@/lib/engine/core/list";
import { combatPace } from "@/lib/stores/combat/pace";
import { AURA_IDS, ESCORT_IDS, HARDWARE_IDS, WEAPON_IDS } from "@/lib/visuals/ids";
import { escortActingIn, type Plan, planIn, planOf, visualOf } from "@/lib/visuals/plan";
import { stagedTurn, type Staging } from "@/scripts/lib/staged-turn";
import { beatsOf } from "./card-beats";

/** Worn enough that repairs have something to do. */
const WORN = { hull: 40, shield: 5 };

function plansOf(card: CardId, staging: Partial<Staging> = {}): Plan[] {
  return stagedTurn({ cards: [card], ships: [WORN, WORN], ...staging }).flatMap(
    ({ event, before }) => planIn(before, event) ?? [],
  );
}

function lookOf(plan: Plan): string {
  if (plan.kind === "volley") return plan.weapon;
  return plan.kind === "glow" ? plan.aura : plan.kind;
}

const lastTurnOf = (card: CardId, slot = 0): Deployment => ({ id: 90 + slot, card, slot, turnsLeft: 1 });

describe("a card's effect", () => {
  it.each(CARDS)("shows all that the data names for $name, and only its own weapon", ({ id, effects }) => {
    const { weapon, aura, escort, hardware } = visualOf(id);
    const plans = beatsOf(id).flatMap(({ event }) => planOf(event) ?? []);
    const weapons = plans.filter(({ kind }) => kind === "volley").map(lookOf);
    const does = (kind: string): boolean => effects.some((effect) => effect.kind === kind);
    expect(plans).not.toEqual([]);
    expect([...new Set(weapons)]).toEqual(weapon ? [weapon] : []);
    if (aura) expect(plans).toContainEqual(expect.objectContaining({ aura: aura.show, featured: true }));
    expect([escort !== undefined, hardware !== undefined]).toEqual([does("deploy"), does("install")]);
    expect(weapon ?? aura ?? escort).toBeDefined();
  });

  it.each<[CardId, object]>([
    ["plasma-bolt", { weapon: "bolt", rounds: 1 }],
    ["guided-missile", { weapon: "missile", explodes: true }],
    ["heavy-barrage", { weapon: "tracer", together: false }],
    ["nova-launcher", { weapon: "nova", rounds: 1 }],
    ["triple-strike", { rounds: 3, together: true }],
    ["shield-plating", { aura: "sphere", target: 0 }],
    ["hull-reinforcement", { aura: "mend", target: 0 }],
    ["evasive-maneuver", { aura: "roll", target: 0 }],
    ["engine-boost", { aura: "boost", target: 0 }],
    ["deploy-fighter-drone", { kind: "volley", escort: { card: "deploy-fighter-drone" } }],
    ["void-cannon", { weapon: "void", target: 1 }],
  ])("opens %s with %j", (card, look) => {
    expect(plansOf(card)[0]).toMatchObject(look);
  });

  it("turns a backfire into a blast on its own ship, and fires nothing", () => {
    expect(plansOf("void-cannon", { backfires: true })).toMatchObject([{ kind: "backfire", target: 0 }]);
  });

  it("differs from every other card's", () => {
    expect(new Set(CARD_IDS.map((card) => JSON.stringify(visualOf(card)))).size).toBe(CARD_IDS.length);
  });

  it("is, in the second set, no other card's weapon, aura or model", () => {
    const partsOf = (card: CardId): (string | undefined)[] => {
      const { weapon, aura, escort, hardware } = visualOf(card);
      return [weapon && `weapon ${weapon}`, aura && `aura ${aura.show}`, escort ?? hardware];
    };
    const shared = CARDS.filter(({ set }) => set === 2).filter(({ id }) => {
      const others = CARD_IDS.filter((other) => other !== id).flatMap(partsOf);
      return partsOf(id).some((part) => part && others.includes(part));
    });
    expect(shared).toEqual([]);
  });

  it("leaves no weapon or aura unused", () => {
    const seen = CARD_IDS.flatMap(beatsOf).flatMap(({ event }) => planOf(event) ?? []);
    expect(new Set(seen.map(lookOf))).toEqual(new Set([...WEAPON_IDS, ...AURA_IDS, "signal", "backfire"]));
  });

  it("is under way before its impact", () => {
    const events = CARD_IDS.flatMap(beatsOf).map(({ event }) => event);
    expect(events.filter((event) => planOf(event) && combatPace(event).leadMs <= 0)).toEqual([]);
  });
});

describe("a lasting card", () => {
  it("flares as its trigger fires, and its shot comes from it", () => {
    const system = { id: 7, card: "arc-coil", slot: 2 } as const;
    expect(plansOf("shield-plating", { ships: [{ systems: [system] }, {}] })).toMatchObject([
      { aura: "sphere", system: null },
      { kind: "signal", system },
      { weapon: "chain", system },
    ]);
  });

  it("fires from the system that it has just installed", () => {
    expect(plansOf("shrapnel-loom")[0]).toMatchObject({ weapon: "weave", system: { card: "shrapnel-loom" } });
  });

  it("is picked out before it is sabotaged", () => {
    const system = { id: 7, card: "flywheel", slot: 0 } as const;
    const [first] = plansOf("logic-bomb", { ships: [{}, { systems: [system] }] });
    expect(first).toMatchObject({ kind: "signal", seat: 0, target: 1, system });
  });

  it("dives into the enemy when it is scuttled, the oldest first", () => {
    const deployments = [lastTurnOf("repair-drone", 1), lastTurnOf("sentry-turret")];
    const [first] = plansOf("scuttle-order", { ships: [{ deployments }, {}] });
    expect(first).toMatchObject({ rams: true, escort: { card: "repair-drone" } });
  });

  it("rams only as its last act, and stays on the field until then", () => {
    const wasp = lastTurnOf("wasp-drone");
    const beats = stagedTurn({ cards: [], ships: [{ deployments: [wasp] }, {}] }).slice(0, -1);
    expect(beats.map(({ event }) => event.type)).toEqual(["attack", "deployment-end", "trigger", "attack"]);
    for (const { event } of beats) expect(escortActingIn(event)).toEqual({ seat: 0, escort: wasp });
    expect(beats.map(({ event }) => planOf(event))).toMatchObject([
      { rams: false },
      null,
      {},
      { rams: true },
    ]);
  });

  it("adds at most a second and a half to the turn when it fires, unless it blows up", () => {
    const lengths = CARD_IDS.filter((card) => !visualOf(card).explodes).flatMap((card) => {
      const firings: number[] = [];
      for (const { event } of beatsOf(card)) {
        if (!("cause" in event && event.cause?.triggered)) continue;
        const { leadMs, holdMs } = combatPace(event);
        firings.push((event.type === "trigger" ? 0 : firings.pop()!) + leadMs + holdMs);
      }
      return firings;
    });
    expect(lengths.length).toBeGreaterThan(15);
    expect(Math.max(...lengths)).toBeLessThanOrEqual(1500);
  });
});

describe("the pictures", () => {
  const fileOf = (picture: string): string => `public${picture}`;

  it("give each card its own, 512 pixels square", async () => {
    const images = CARD_IDS.map((card) => sharp(fileOf(cardPicture(card))));
    for (const image of images) expect(await image.metadata()).toMatchObject({ width: 512, height: 512 });
    const thumbnails = await Promise.all(images.map((image) => image.resize(8).raw().toBuffer()));
    expect(new Set(thumbnails.map((pixels) => pixels.toString("hex"))).size).toBe(CARD_IDS.length);
  });

  it("of the cards take 38 kB each on average, with none left over", () => {
    expect(readdirSync("public/images/renders")).toHaveLength(CARD_IDS.length);
    expect(sumBy(CARD_IDS, (card) => statSync(fileOf(cardPicture(card))).size)).toBeLessThanOrEqual(
      38_000 * CARD_IDS.length,
    );
  });

  it("cover every ship, escort, system, effect, sky, hostile and site of the 2D stage", () => {
    const pictures = [
      ...[...SHIP_IDS, ...ESCORT_IDS].flatMap((model) => [shipPicture(model), shipPicture(model, "rear")]),
      ...SHIP_IDS.map((ship) => shipPicture(ship, "rival")),
      ...HARDWARE_IDS.map((hardware) => shipPicture(hardware)),
      ...(["weapon", "aura"] as const).flatMap((part) =>
        CARD_IDS.filter((card) => visualOf(card)[part]).map((card) => effectPicture(card, part)),
      ),
      ...ZONE_IDS.flatMap((zone) => [zonePicture(zone), zonePicture(zone, "tall")]),
      ...CONTENT.hostiles.map(({ id }) => hostilePicture(id)),
      ...[...ZONE_IDS, "gate" as const].map(sitePicture),
    ];
    expect(pictures.filter((picture) => !statSync(fileOf(picture), { throwIfNoEntry: false }))).toEqual([]);
  });
});
