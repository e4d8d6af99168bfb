// @vitest-environment jsdom
import { describe, expect, it, vi } from "vitest";
import { findDaily } from "@/lib/ai/daily";
import { CONCEDE } from "@/lib/engine/core/contract";
import { unwrap } from "@/lib/engine/core/result";
import { readSaveText } from "@/lib/storage/read-save-file";
import { clearBrowser, openTab } from "../storage/browser";

const daily = await findDaily({ game: "expedition", day: "2027-01-01" });

async function openPage() {
  const tab = await openTab();
  (await import("@/lib/stores/settings")).changeSettings({ speed: "instant" });
  const { expeditionRules: rules } = await import("@/lib/engine/combat/expedition/rules");
  const { expeditionPresenter: presenter } = await import("@/lib/stores/combat/expedition/presenter");
  const { listAttempts } = await import("@/lib/storage/daily");
  const { bookmarkAttempt, createDailyRuns } = await import("@/lib/stores/daily-runs");

  async function giveUp(day = daily.day) {
    await bookmarkAttempt({ game: "expedition", day });
    const runs = createDailyRuns("expedition", { rules, presenter } as never);
    await runs.getState().resume();
    await runs.getState().game!.getState().surrender(CONCEDE);
    await vi.waitFor(
      async () => expect((await tab.loadGame(runs.getState().id!))?.record.ending).toBeDefined(),
      30_000,
    );
  }
  return { ...tab, ...(await import("@/lib/stores/daily-launch")), listAttempts, giveUp };
}

describe("an attempt at a daily", () => {
  it("is begun once, by whichever tab is first, and not again when it is over", async () => {
    const [one, two] = [await openPage(), await openPage()];
    await one.beginDaily(daily);
    const [first] = await one.listAttempts();
    await two.beginDaily(daily);
    expect(await two.loadParRun(daily.game, daily.day)).toMatchObject({ refusal: { code: "too-soon" } });
    await two.giveUp();
    await one.beginDaily(daily);
    expect(await one.listAttempts()).toMatchObject([{ gameId: first!.gameId, result: { score: 0 } }]);
  });

  it("leaves an ordinary run, and an earlier day's, as they were", async () => {
    const page = await openPage();
    const { expeditions } = await import("@/lib/stores/combat/expedition/runs");
    const { createExpeditionConfig } = await import("@/lib/engine/combat/expedition/content");
    expeditions
      .getState()
      .start({ config: createExpeditionConfig("tank"), players: [{ name: "You", skill: null }] });
    // Five days on, the same ship sets out.
    const later = { ...daily, day: "2027-01-06" };
    await page.beginDaily(daily);
    await page.beginDaily(later);
    await page.giveUp(daily.day);

    expect(await page.listAttempts()).toMatchObject([
      { day: daily.day, result: { won: false } },
      { result: null },
    ]);
    expect((await page.loadCurrentGame("expedition"))?.record).toMatchObject({
      id: expeditions.getState().id,
      actions: [],
    });
  });

  it("can be begun again if its run was set aside as damaged", async () => {
    const page = await openPage();
    await page.beginDaily(daily);
    await page.setAsideGame((await page.listAttempts())[0]!.gameId, "Damaged");
    expect(await page.listAttempts()).toEqual([]);
    await page.beginDaily(daily);
    expect(await page.listAttempts()).toHaveLength(1);
  });

  it("travels in a save file, and an older file does not undo its result", async () => {
    const page = await openPage();
    const exported = async () => unwrap(readSaveText(JSON.stringify(await page.exportSave())));
    await page.beginDaily(daily);
    const begun = await exported();
    await page.giveUp();
    const [finished, attempts] = [await exported(), await page.listAttempts()];

    clearBrowser();
    const other = await openPage();
    await other.importSave(begun);
    expect(await other.listAttempts()).toMatchObject([{ result: null }]);
    for (const file of [finished, begun]) await other.importSave(file);
    expect(await other.listAttempts()).toEqual(attempts);
  });
});
