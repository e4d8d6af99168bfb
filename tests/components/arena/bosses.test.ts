import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { figuresOf } from "@/components/combat/arena/FloatingNumbers";
import { schemeOf } from "@/components/combat/arena/scene-props";
import { bossModel } from "@/components/space/bosses/catalogue";
import { effectPicture, hostilePicture } from "@/components/space/pictures";
import { isDuelEvent } from "@/lib/engine/combat/expedition/advance";
import { CONTENT } from "@/lib/engine/combat/expedition/content";
import type { CombatEvent } from "@/lib/engine/combat/types";
import { byId } from "@/lib/engine/run/content";
import { HOSTILES } from "@/lib/flight/hostiles";
import { combatPace } from "@/lib/stores/combat/pace";
import { BOSS_IDS, isBoss, phaseShown } from "@/lib/visuals/bosses";
import { planOf } from "@/lib/visuals/plan";
import { fightHolding } from "../../engine/combat/expedition/stage";

/** The half-width of the grid in which a model's occlusion is baked. */
const REACH = 8.3;

const isMissing = (picture: string) => !existsSync(`public${picture}`);

/** A hostile's turns, the later of them in its second phase. */
function eventsOf(hostile: string): CombatEvent[] {
  const run = fightHolding(["plasma-bolt"], { build: { hull: 9999, maxHull: 9999 } }, hostile);
  return Array.from({ length: 10 }, (_, turn) => {
    if (turn === 5) run.with({}, { hull: 20, shield: 99 });
    return run.state.outcome
      ? []
      : run.turn(run.view.duel!.hand.filter((card) => card === "plasma-bolt")).events.filter(isDuelEvent);
  }).flat();
}

describe("a boss", () => {
  it("is any hostile of that rank, in either mode", () => {
    const ranked = CONTENT.hostiles.filter(({ rank }) => rank === "boss").map(({ id }) => id);
    expect(ranked.toSorted()).toEqual(BOSS_IDS.toSorted());
    expect(HOSTILES.filter(({ id, boss }) => boss !== isBoss(id))).toEqual([]);
  });

  it.each(BOSS_IDS)("%s has two shapes that can be blended, and a picture of each", (id) => {
    const scheme = schemeOf(byId(CONTENT.hostiles, id));
    const [first, second] = [bossModel(id, scheme, 1), bossModel(id, scheme, 2)];
    const [from, to] = [first, second].map(({ geometry }) => geometry.getAttribute("position").array);
    expect(to!.length).toBe(from!.length);
    expect([second.lamps.length, second.muzzles.length]).toEqual([first.lamps.length, first.muzzles.length]);
    expect(from!.some((value, index) => Math.abs(value - to![index]!) > 1)).toBe(true);
    const { min, max } = first.box.clone().union(second.box);
    expect(Math.max(...max, ...min.negate())).toBeLessThan(REACH);
    expect([hostilePicture(id), hostilePicture(id, 2)].filter(isMissing)).toEqual([]);
  });

  it("shows its second phase from half hull, and after a repair once the rules have reached it", () => {
    const run = fightHolding(["plasma-bolt"], {}, "mother-lode");
    const half = Math.floor(run.foe.hull / 2);
    const at = (hull: number) => run.with({}, { hull }).view.duel!;
    expect([phaseShown(at(half + 1), 1), phaseShown(at(half), 1)]).toEqual([1, 2]);
    expect(phaseShown(at(half + 1), 1, 2)).toBe(2);
  });
});

describe("a hostile's turn", () => {
  it.each(CONTENT.hostiles)("of $name asks only for pictures that exist", ({ id }) => {
    const plans = eventsOf(id).flatMap((event) => planOf(event) ?? []);
    const pictures = plans.flatMap((plan) =>
      "card" in plan && plan.card ? effectPicture(plan.card, plan.kind === "volley" ? "weapon" : "aura") : [],
    );
    expect(plans.some(({ kind, seat }) => kind === "volley" && seat === 1)).toBe(true);
    expect(pictures.filter(isMissing)).toEqual([]);
  });

  it("flings junk at the player and names it, and scans as it shows its next turn", () => {
    const events = eventsOf("long-haul");
    const [jam, intent] = ["jam", "intent"].map((wanted) => events.find(({ type }) => type === wanted)!);
    expect(planOf(jam!)).toMatchObject({ weapon: "scrap", seat: 1, target: 0, hits: [] });
    expect(figuresOf(jam!)).toMatchObject([{ amount: "+1", label: "Debris" }]);
    expect(planOf(intent!)).toMatchObject({ aura: "sweep", target: 1 });
    for (const { leadMs, holdMs } of [jam!, intent!].map(combatPace))
      expect(leadMs + holdMs).toBeLessThan(1000);
  });
});
