import { readdirSync, statSync } from "node:fs";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { cardPicture, shipPicture, ZONE_IDS, zonePicture } from "@/components/space/pictures";
import { CARD_IDS, type CardId, CARDS } from "@/lib/engine/combat/cards";
import { SHIP_IDS } from "@/lib/engine/combat/ships";
import { sumBy } from "@/lib/engine/core/list";
import { combatPace } from "@/lib/stores/combat/pace";
import { AURA_IDS, ESCORT_IDS, WEAPON_IDS } from "@/lib/visuals/ids";
import { type Plan, planOf, visualOf } from "@/lib/visuals/plan";
import { stagedTurn, type Staging } from "@/scripts/lib/staged-turn";

/** Worn enough that repairs have something to do. */
const WORN = { hull: 40, shield: 5 };

function plansOf(card: CardId, staging: Partial<Staging> = {}): Plan[] {
  return stagedTurn({ cards: [card], ships: [WORN, WORN], ...staging }).flatMap(
    ({ event }) => planOf(event) ?? [],
  );
}

function lookOf(plan: Plan): string {
  if (plan.kind === "backfire") return plan.kind;
  return plan.kind === "volley" ? plan.weapon : plan.aura;
}

describe("a card's effect", () => {
  it.each(CARDS)("shows all that the data names for $name, and only its own weapon", ({ id, category }) => {
    const { weapon, aura, escort } = visualOf(id);
    const plans = plansOf(id);
    const weapons = plans.filter(({ kind }) => kind === "volley").map(lookOf);
    expect(plans).not.toEqual([]);
    expect([...new Set(weapons)]).toEqual(weapon ? [weapon] : []);
    if (aura) expect(plans).toContainEqual(expect.objectContaining({ aura: aura.show, featured: true }));
    expect(escort !== undefined).toBe(category === "deployment");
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

  it("leaves no weapon or aura unused", () => {
    const shielded = { ...WORN, barrier: 5 };
    const seen = CARD_IDS.flatMap((card) => plansOf(card, { ships: [{ ...WORN, burn: 2 }, shielded] })).map(
      lookOf,
    );
    expect(new Set(seen)).toEqual(new Set([...WEAPON_IDS, ...AURA_IDS]));
  });

  it("is under way before its impact", () => {
    const events = CARD_IDS.flatMap((card) => stagedTurn({ cards: [card] })).map(({ event }) => event);
    expect(events.filter((event) => planOf(event) && combatPace(event).leadMs <= 0)).toEqual([]);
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

  it("of the cards take 3 MB at most, with none left over", () => {
    expect(readdirSync("public/images/renders")).toHaveLength(CARD_IDS.length);
    expect(sumBy(CARD_IDS, (card) => statSync(fileOf(cardPicture(card))).size)).toBeLessThanOrEqual(
      3_000_000,
    );
  });

  it("cover every ship, escort and sky of the 2D stage", () => {
    const pictures = [
      ...[...SHIP_IDS, ...ESCORT_IDS].flatMap((model) => [shipPicture(model), shipPicture(model, "rear")]),
      ...SHIP_IDS.map((ship) => shipPicture(ship, "rival")),
      ...ZONE_IDS.flatMap((zone) => [zonePicture(zone), zonePicture(zone, "tall")]),
    ];
    expect(pictures.filter((picture) => !statSync(fileOf(picture), { throwIfNoEntry: false }))).toEqual([]);
  });
});
