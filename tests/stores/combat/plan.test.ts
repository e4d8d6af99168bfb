// @vitest-environment jsdom
import { afterEach, describe, expect, it, vi } from "vitest";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { followHand, type HeldCard } from "@/lib/stores/combat/held-cards";
import { draftOf, planOf } from "@/lib/stores/combat/plan";
import { combatPresenter } from "@/lib/stores/combat/presenter";
import { createLocalGames } from "@/lib/stores/local-games";
import { useSettings } from "@/lib/stores/settings";
import { stagedDuel } from "./staged-duel";

const duels = createLocalGames({ rules: combatRules, presenter: combatPresenter, slot: null });
afterEach(() => duels.getState().leave());

function open() {
  useSettings.setState({ speed: "instant" });
  duels.getState().start(stagedDuel(50));
  const game = duels.getState().game!;
  const plan = planOf(game).getState;
  const [bolt, triple, otherBolt, cannon, nova] = plan().held as [
    HeldCard,
    HeldCard,
    HeldCard,
    HeldCard,
    HeldCard,
  ];
  return { game, plan, bolt, triple, otherBolt, cannon, nova };
}

describe("a turn's plan", () => {
  it("previews each card's damage in queue order", () => {
    const { plan, bolt, triple } = open();
    plan().choose(triple);
    expect(plan().damageIfQueued(bolt)).toBe(7);
    plan().choose(bolt);
    expect(plan().preview?.cardDamage).toEqual([6, 7]);
    plan().enqueue(bolt, 0);
    expect(plan().preview?.cardDamage).toEqual([7, 9]);
  });

  it("refuses a card that costs too much, says why, and takes it once there is room", () => {
    const { plan, bolt, cannon } = open();
    plan().choose(bolt);
    plan().choose(cannon);
    expect(plan()).toMatchObject({ queue: [bolt], remark: "Costs 3 energy, and you have 2 left." });
    expect(plan().damageIfQueued(cannon)).toBeNull();
    plan().choose(bolt);
    plan().choose(cannon);
    expect(plan()).toMatchObject({ queue: [cannon], remark: null });
  });

  it("keeps a card either queued or marked, never both", () => {
    const { plan, bolt, nova } = open();
    plan().choose(bolt);
    plan().markJettison(bolt);
    plan().setJettisoning(true);
    plan().choose(nova);
    expect(draftOf(plan())).toEqual({ play: [], jettison: ["plasma-bolt", "nova-launcher"] });
    plan().enqueue(bolt);
    expect(draftOf(plan())).toEqual({ play: ["plasma-bolt"], jettison: ["nova-launcher"] });
  });

  it("gives a hint's two copies two different cards", () => {
    const { plan, bolt, otherBolt, triple } = open();
    plan().choose(triple);
    plan().adopt({ play: ["plasma-bolt"], jettison: ["plasma-bolt"] });
    expect(plan()).toMatchObject({ queue: [bolt], jettison: [otherBolt] });
  });

  it("plays the copy that was chosen, and starts the next turn empty", async () => {
    const { game, plan, bolt, otherBolt } = open();
    plan().choose(otherBolt);
    plan().endTurn();
    await vi.waitFor(() => expect(game.getState().prompt?.id).toBe("turn-3"), { timeout: 30_000 });
    expect(game.getState().view.ships[1].hull).toBe(43);
    expect(plan().held).toContain(bolt);
    expect(plan().held).not.toContain(otherBolt);
    expect(plan().queue).toEqual([]);
  });

  it("takes no choices while the turn plays out", () => {
    const { game, plan, bolt, triple } = open();
    useSettings.setState({ speed: "normal" });
    plan().choose(bolt);
    plan().endTurn();
    plan().choose(triple);
    expect(game.getState().playing).toBe(true);
    expect(plan().preview).toBeNull();
    expect(plan().queue).not.toContain(triple);
  });
});

it("lets the marked copy leave a hand before the queued one", () => {
  const queued: HeldCard = { key: 1, card: "plasma-bolt" };
  const marked: HeldCard = { key: 2, card: "plasma-bolt" };
  expect(followHand([queued, marked], ["plasma-bolt", "rail-slug"], [marked, queued], () => 3)).toEqual([
    queued,
    { key: 3, card: "rail-slug" },
  ]);
});
