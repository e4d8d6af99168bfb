// @vitest-environment jsdom
import { describe, expect, it, vi } from "vitest";
import { CONTENT, createExpeditionConfig } from "@/lib/engine/combat/expedition/content";
import { expeditionRules as rules } from "@/lib/engine/combat/expedition/rules";
import { turnAction } from "@/lib/engine/combat/legality";
import { CONCEDE } from "@/lib/engine/core/contract";
import { unwrap } from "@/lib/engine/core/result";
import { byId } from "@/lib/engine/run/content";
import { runPay } from "@/lib/progression/rewards";
import { readSaveText } from "@/lib/storage/read-save-file";
import { clearBrowser, openTab } from "../../storage/browser";

/** One act of a fight and a boss, both of which fall to any hit. */
const SHORT = {
  ...CONTENT,
  acts: [{ ...CONTENT.acts[0]!, hull: 0, rows: CONTENT.acts[0]!.rows.slice(0, 1) }],
};

/** The Expedition page, as a new tab or a reload has it. */
async function openPage() {
  const tab = await openTab();
  (await import("@/lib/stores/settings")).changeSettings({ speed: "instant" });
  const { expeditions, expeditionLauncher } = await import("@/lib/stores/combat/expedition/runs");
  const { openFightStore } = await import("@/lib/stores/combat/expedition/fight");
  const { loadOpenTier } = await import("@/lib/storage/runs");
  await expeditions.getState().resume();
  const run = () => expeditions.getState().game!.getState();

  /** Takes nothing that is offered, and fights with the power alone. */
  function step() {
    const { view, submit } = run();
    const duel = view.scenes.length === 0 && view.duel;
    return submit(
      duel ? turnAction(duel, { play: duel.ships[0].ready, jettison: [] }) : rules.fallback(view),
    );
  }
  return {
    ...tab,
    run,
    step,
    launchExpedition: expeditionLauncher.launch,
    saved: expeditions.getState,
    openTier: () => loadOpenTier("expedition"),
    openFight: () => openFightStore(expeditions.getState().game!),
    start(tier = 0, content = SHORT) {
      const config = createExpeditionConfig("cruiser", tier, content);
      expeditions.getState().start({ config, players: [{ name: "You", skill: null }], seed: "stores" });
    },
    async playUntil(done: () => unknown) {
      while (!done()) expect(await step()).toBe(true);
      await tab.loadCurrentGame("expedition");
    },
  };
}

describe("a fight's store", () => {
  it("is a duel against the hostile, with that fight's events alone", async () => {
    const page = await openPage();
    page.start();
    expect(page.openFight()).toBeNull();
    await page.playUntil(() => page.run().view.fights === 1);
    const first = page.openFight()!;
    await page.playUntil(() => page.run().view.fights === 2);
    expect(first.getState().view.outcome?.winner).toBe(0);
    expect(first.getState().prompt).toBeNull();

    const { view, prompt, players, log, submit } = page.openFight()!.getState();
    expect(view).toBe(page.run().view.duel);
    expect(prompt?.kind).toBe("turn");
    expect(players[1]!.name).toBe(byId(CONTENT.hostiles, page.run().view.fight!.hostile).name);
    expect(log.filter(({ type }) => type === "turn-start")).toHaveLength(1);
    await submit(turnAction(view, { play: view.ships[0].ready, jettison: [] }));
    expect(page.run().outcome?.winner).toBe(0);
  });

  it("brings back the cards that were queued before a reload", async () => {
    const page = await openPage();
    page.start(0, CONTENT);
    await page.playUntil(() => page.run().view.fight);
    const { view, plan } = page.openFight()!.getState();
    const planned = turnAction(view, { play: [view.hand[0]!, ...view.ships[0].ready], jettison: [] });
    plan(planned);
    expect((await openPage()).openFight()!.getState().plannedMove).toEqual(planned);
  });
});

describe("a saved run", () => {
  it("is the same after a reload at a reward, on the map and in a fight", async () => {
    let page = await openPage();
    page.start();
    while (page.run().view.path.length < 2) {
      await page.step();
      await page.loadCurrentGame("expedition");
      const { view } = page.run();
      page = await openPage();
      expect(page.run().view).toEqual(view);
    }
  });

  it("is paid once and opens the next tier, whatever another tab does", async () => {
    const page = await openPage();
    page.start(2);
    await page.playUntil(() => page.run().view.fights === 2);
    const behind = await openPage();
    await page.playUntil(() => page.run().outcome);
    const pay = runPay({ tier: 2, won: true, cleared: 2, length: 2 });
    await vi.waitFor(() => expect(page.saved().reward).toMatchObject(pay));

    expect(await behind.run().surrender(CONCEDE)).toBe(false);
    expect(behind.run().outcome?.winner).toBe(0);
    const reloaded = await openPage();
    expect(reloaded.saved().reward).toMatchObject(pay);
    expect(await reloaded.loadProfile()).toMatchObject(pay);
    expect(await reloaded.openTier()).toBe(3);
  });

  it("is given up, and paid for its stops, when another is launched", async () => {
    const page = await openPage();
    page.start();
    await page.playUntil(() => page.run().view.scenes[0]?.kind === "cards");
    await page.launchExpedition({ ship: "tank", tier: 0 }, " shared ");
    expect(await page.loadProfile()).toMatchObject(runPay({ tier: 0, won: false, cleared: 1, length: 2 }));
    expect(await page.openTier()).toBe(0);
    expect((await page.listFinishedGames()).map(({ record }) => record.seed)).toEqual(["stores"]);
    expect((await page.loadCurrentGame("expedition"))?.record).toMatchObject({
      seed: "shared",
      config: { ship: "tank" },
    });
  });

  it("travels in the export with the open tier, which an import never lowers", async () => {
    const page = await openPage();
    page.start();
    await page.playUntil(() => page.run().outcome);
    page.start(1);
    await page.playUntil(() => page.run().view.fight);
    const { view } = page.run();
    const file = unwrap(readSaveText(JSON.stringify(await page.exportSave())));
    expect(file.problems).toEqual([]);

    clearBrowser();
    await (await openTab()).importSave(file);
    const elsewhere = await openPage();
    expect([elsewhere.run().view, await elsewhere.openTier()]).toEqual([view, 1]);
    await elsewhere.playUntil(() => elsewhere.run().outcome);
    await elsewhere.importSave(file);
    expect(await elsewhere.openTier()).toBe(2);
  });
});
