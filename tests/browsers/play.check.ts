import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { createRecord, type GameRecord, type Player } from "@/lib/engine/core/record";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { winPay } from "@/lib/progression/rewards";
import type { Stakes } from "@/lib/progression/stakes";
import { startSite, type Site } from "@/scripts/lib/site";
import { awaitSaved, currentEntries, storeEntries } from "../e2e/drivers/saved-game";
import { stagedDuel } from "../stores/combat/staged-duel";
import { BROWSERS, type Browser } from "./launch";
import { button, Tab, type Target } from "./tab";

const dialog = (text: string): Target => ["[role=dialog] h2", text];

let site: Site;
// It builds the app first, if that has changed.
beforeAll(async () => void (site = await startSite()), 600_000);
afterAll(() => site?.stop());

/**
 * Runs in the page. When something that flips appears, this turns it to its start, and counts the faces that
 * the browser then shows at its centre.
 */
function watchForFlip(selector: string): void {
  const observer = new MutationObserver(() => {
    const flipper = document.querySelector(selector);
    const [flip] = flipper?.getAnimations() ?? [];
    if (!flipper || !flip) return;
    observer.disconnect();
    flip.currentTime = 0;
    const { x, y, width, height } = flipper.getBoundingClientRect();
    const shown = document.elementsFromPoint(x + width / 2, y + height / 2);
    const faces = [...flipper.children].map((face) => shown.some((element) => face.contains(element)));
    document.body.dataset.faces = faces.join();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}

describe.each(Object.entries(BROWSERS))("%s", (name, launch) => {
  let browser: Browser;
  let tab: Tab;
  beforeAll(async () => {
    browser = await launch();
    tab = new Tab(browser, site.origin, `test-results/browsers/${name}`);
    await tab.visit("/");
  }, 180_000);
  afterAll(() => browser?.close(), 60_000);
  beforeEach(() => tab.useSettings({}), 60_000);
  afterEach(async ({ task }) => {
    await tab.photograph(task.name);
    expect(await tab.takeErrors()).toBe("");
  }, 60_000);

  /** A fixed deal makes every run the same game. */
  async function resume(path: string, record: GameRecord, stakes: Stakes | null = null): Promise<void> {
    await tab.visit(path);
    await tab.see(button("Start (duel|game)"));
    await storeEntries(tab, currentEntries(record, { stakes }));
    await tab.visit(path);
  }

  async function facesShown(): Promise<string | undefined> {
    await tab.see(["body[data-faces]"]);
    return tab.evaluate(() => document.body.dataset.faces);
  }

  it("wins a duel and keeps its reward", async () => {
    const { config, players, stakes } = stagedDuel(30);
    await resume(
      "/combat",
      createRecord(combatRules, { id: "duel", config, players, seed: "staged" }),
      stakes,
    );
    await tab.see(button("End Turn.*"));
    await tab.photograph("duel");

    const playable: Target = ['[aria-label="Your hand"] [data-state=ready]'];
    await tab.playUntil(dialog("Victory"), async () =>
      tab.tryPress((await tab.has(playable)) ? playable : button("End Turn.*")),
    );
    const reward: Target = ["[aria-label=Rewards] *", `\\+${winPay("easy").credits} credits`];
    await tab.see(reward);
    await tab.visit("/combat");
    await tab.see(reward);
  });

  it("plays a short game of Quantum Resonance, and keeps its replay", async () => {
    const config = createResonanceConfig({ seats: PREBUILT_DECKS.slice(0, 2), options: { target: 120 } });
    const players: Player[] = [
      { name: "You", skill: null },
      { name: "Delta", skill: "easy" },
    ];
    await resume("/play", createRecord(resonanceRules, { id: "table", config, players, seed: "staged" }));
    await tab.see(["[data-prompt]"]);
    await tab.photograph("table");

    const free: Target = ["[data-card][aria-pressed=false]:not([data-mark])"];
    await tab.playUntil(dialog("Victory|Defeat"), async () => {
      if (!(await tab.tryPress(["[data-prompt]"]))) await tab.tryPress(free);
    });
    await tab.photograph("result");
    await awaitSaved(tab);
    await tab.visit("/replays");
    await tab.see(["li", "Quantum Resonance"]);
  });

  it("builds a deck and reloads it", async () => {
    const picked = button("Remove Plasma Bolt,.*");
    const legal: Target = ["[aria-label=Legality] li", "A legal deck"];
    await tab.visit("/decks?game=combat");
    await tab.press(button("Add Plasma Bolt,.*"), picked);
    await tab.press(button("Auto-Fill"), legal);
    await tab.press(button("Save Deck"), ["[aria-label=Deck] *", "^Saved$"]);

    await tab.visit(await tab.evaluate(() => location.pathname + location.search));
    await tab.see(picked);
    await tab.see(legal);
  });

  it("shows only the back of a card that is face down", async () => {
    await tab.useSettings({ speed: "normal" });
    await tab.visit("/cards/combat");
    await tab.press(button("Fuse"), dialog("Fuse cards"));
    await tab.playUntil(["button:enabled:not([aria-disabled=true])", "Fuse these two"], () =>
      tab.tryPress(['[aria-label="Your cards"] [aria-disabled=false]']),
    );
    await tab.evaluate(watchForFlip, "[class*=flipper]");
    await tab.press(button("Fuse these two"), button("Fuse more"));
    expect(await facesShown()).toBe("true,false");
  });

  it("shows one side of the coin at a time", async () => {
    await tab.useSettings({ speed: "normal" });
    await tab.visit("/combat?deck=starter");
    await tab.evaluate(watchForFlip, '[aria-label="Coin flip"] :has(> [data-side])');
    await tab.press(button("Start duel"), ['[aria-label="Your ship"]']);
    expect(await facesShown()).toBe("false,true");
  });
});
