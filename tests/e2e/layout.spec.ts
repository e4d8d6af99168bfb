import type { Locator, Page } from "@playwright/test";
import { LESSONS } from "@/components/resonance/tutorial/lessons";
import { STEP_COUNT as TABLE_STEPS } from "@/components/resonance/tutorial/steps";
import { STEP_COUNT as DUEL_STEPS } from "@/components/combat/tutorial/lesson";
import type { CardId } from "@/lib/engine/combat/cards";
import { combatRules } from "@/lib/engine/combat/CombatEngine";
import { createCombatConfig } from "@/lib/engine/combat/config";
import { DECK_SIZE } from "@/lib/engine/combat/deck";
import { STARTER_DECK } from "@/lib/engine/combat/prebuilt";
import { TUNING } from "@/lib/engine/combat/tuning";
import { at, without } from "@/lib/engine/core/list";
import { createRecord, type GameRecord, type Player } from "@/lib/engine/core/record";
import { ABILITY_NAMES, describeAbility, FACTION_ABILITIES } from "@/lib/engine/resonance/abilities";
import { createDualConfig } from "@/lib/engine/resonance/dual/config";
import { dualRules } from "@/lib/engine/resonance/dual/rules";
import { FACTION_IDS, FACTIONS } from "@/lib/engine/resonance/factions";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";
import { starterProfile } from "@/lib/progression/profile";
import { seal } from "@/lib/storage/format";
import { PROFILE_NAME, profileFormat } from "@/lib/storage/profile";
import { cards, NUMBERS } from "../engine/resonance/stage";
import { playedGame } from "../engine/tables";
import * as duel from "./drivers/combat";
import * as table from "./drivers/resonance";
import { gameEntry, resumeRecord, storeEntries } from "./drivers/saved-game";
import { hold } from "./drivers/touch";
import { expect, SLOW, tap, test } from "./fixtures";
import { expectPlayable, expectPlayableAt, PICTURES, SIZES, TIGHTEST } from "./layout";
import { findLayoutFaults } from "./layout-faults";

test.use({ settings: { motion: "reduced" }, hasTouch: true, ...(PICTURES && { deviceScaleFactor: 1 }) });

// A lesson is checked about a hundred times over.
test.slow();

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const region = (page: Page, name: string | RegExp) => page.getByRole("region", { name, exact: true });
const tapCard = (card: Locator) => tap(card, table.CORNER);

const YOU: Player = { name: "You", skill: null };
const npc = (name: string): Player => ({ name, skill: "easy" });

/** Moves a stopped clock on, so that what passes quickly stays for as long as it is checked. */
async function runUntil(shown: Locator): Promise<void> {
  while (!(await shown.isVisible())) await shown.page().clock.runFor(150);
}

/** Checks the lesson's next step, each time that it is called. */
function lessonChecker(
  page: Page,
  lesson: string,
  steps: number,
  always: Locator[],
  sizes: Parameters<typeof expectPlayableAt>[0] = SIZES,
) {
  const guide = region(page, "Tutorial");
  let step = 0;
  return async (...needed: Locator[]): Promise<void> => {
    await expect(guide).toContainText(`${++step} / ${steps}`);
    const exits = button(page, /^(Home|Settings|Skip tutorial)$/);
    await expectPlayableAt(sizes, page, `${lesson} step ${step}`, guide, exits, ...always, ...needed);
  };
}

const inHand = (page: Page, name: string) => duel.handCards(page).filter({ hasText: name });
const forecast = (page: Page) => page.getByRole("status", { name: "Forecast" });
const duelParts = (page: Page): [Locator, ...Locator[]] => [
  page.getByRole("meter", { name: /(hull|shield)$/ }).locator(".."),
  page.locator("[data-ship-area]"),
];

test("the check finds each kind of fault", async ({ page }) => {
  await page.setContent(`<!doctype html>
    <style>button, div { position: absolute; width: 80px; height: 40px; white-space: nowrap }</style>
    <button style="top: 0">Sound</button>
    <button style="top: 50px; left: -20px">Astray</button>
    <div style="top: 100px; overflow: clip"><button style="top: 20px">Clipped</button></div>
    <button style="top: 150px; height: 20px">Thin</button>
    <button style="top: 200px">Blocked</button><div style="top: 200px"></div>
    <button style="top: 250px">Veiled</button>
    <div class="veil" style="top: 250px; background: red; pointer-events: none"></div>
    <button style="top: 300px">Far too many words</button>
    <p data-wanted="true" hidden>Dial</p>
    <div style="top: 2000px"></div>`);
  expect(await page.locator("main").evaluateAll(findLayoutFaults)).toEqual([
    "The page scrolls",
    '"Dial" is hidden',
    '"Astray" is outside the window',
    '"Clipped" is cut off',
    '"Thin" is only 80×20',
    '"Blocked" cannot be pressed',
    '"Veiled" is under "veil"',
    '"Far too many words" has no room for "Far too many words"',
  ]);
});

test.describe("Card Combat", () => {
  /** The wordiest cards in the largest hand, with energy for a long queue. */
  function crowdedDuel(foeHull: number): GameRecord {
    const hand: CardId[] = [
      "aegis-field",
      "gravity-maw",
      "emp-burst",
      "cloaking-field",
      "hull-reinforcement",
      "solar-collector",
    ];
    const deck = [...hand, ...without(STARTER_DECK.cards, hand)].slice(0, DECK_SIZE);
    const ships = {
      ...TUNING.ships,
      stealth: { ...TUNING.ships.stealth, energyPerTurn: 9 },
      tank: { ...TUNING.ships.tank, hull: foeHull, shield: 0 },
    };
    const config = createCombatConfig(
      [
        { ship: "stealth", cards: deck },
        { ship: "tank", cards: STARTER_DECK.cards },
      ],
      { firstMover: 0, stacked: true, tuning: { ...TUNING, ships, secondPlayerShield: 0 } },
    );
    const players = [YOU, npc("Vesper the Unbowed")];
    return createRecord(combatRules, { id: "staged", seed: "staged", config, players });
  }

  async function resume(page: Page, foeHull: number): Promise<void> {
    await page.goto("/combat");
    await expect(button(page, "Start duel")).toBeVisible();
    // One win from the next level, whose prize is a card.
    await storeEntries(page, { [PROFILE_NAME]: seal(profileFormat, { ...starterProfile(), xp: 99 }) });
    await resumeRecord(page, crowdedDuel(foeHull), { skill: "easy" });
    await duel.awaitMove(page);
  }

  test("a full hand, a queue and the rewards", async ({ page }) => {
    await resume(page, 20);
    const parts = [...duelParts(page), region(page, "Turn"), duel.endTurnButton(page)] as const;
    await expectPlayable(
      page,
      "duel hand",
      ...parts,
      page.getByText(/Hold one to read it/),
      duel.handCards(page),
    );
    await inHand(page, "Aegis Field").press("ArrowRight");
    await expectPlayable(page, "duel held card", page.getByRole("tooltip"));
    await page.keyboard.press("Escape");
    for (const card of ["Cloaking Field", "EMP Burst", "Gravity Maw"]) await tap(inHand(page, card));
    await expectPlayable(page, "duel queue", ...parts, forecast(page), duel.queuedCards(page));
    await tap(button(page, "Jettison"));
    await tap(inHand(page, "Aegis Field"));
    await expectPlayable(page, "duel jettison", ...parts, forecast(page), page.getByText(/throw away/));
    if (await duel.endTurn(page, tap)) await duel.playToEnd(page, tap);
    await expectPlayable(page, "duel rewards", region(page, "Rewards"), button(page, "Rematch"));
  });

  test.describe("at normal speed", () => {
    test.use({ settings: { speed: "normal", motion: "reduced" } });

    test("the opponent's card and the coin flip", async ({ page }) => {
      await page.clock.install();
      await resume(page, 80);
      await page.clock.pauseAt(Date.now() + 3_600_000);
      await tap(duel.endTurnButton(page));
      await runUntil(page.getByRole("figure"));
      await expectPlayable(page, "duel resolving", page.getByRole("figure"), ...duelParts(page));

      await page.clock.resume();
      await duel.surrender(page);
      await page.clock.pauseAt(Date.now() + 7_200_000);
      await page.clock.runFor(2000);
      await tap(button(page, "Rematch"));
      await runUntil(region(page, "Coin flip").getByText("You move first."));
      await expectPlayable(page, "duel coin", region(page, "Coin flip").locator("p"));
    });
  });

  test("every step of the guided duel", SLOW, async ({ page }) => {
    await page.goto("/tutorial/combat");
    const step = lessonChecker(page, "guided duel", DUEL_STEPS, duelParts(page));
    const plan = [forecast(page), duel.queuedCards(page)];
    await step();
    await tap(button(page, "Next"));
    await step();
    await hold(inHand(page, "Nova Launcher"), page.getByRole("tooltip"));
    await step();
    for (const card of ["Plasma Bolt", "Shield Plating", "Engine Boost"]) {
      await tap(inHand(page, card));
      await step(...plan);
    }
    await tap(button(page, /^Barrier/));
    await page.keyboard.press("Escape");
    await step(...plan);
    await tap(duel.endTurnButton(page));

    await step();
    await tap(button(page, "Next"));
    await step();
    for (const card of ["Triple Strike", "Nova Launcher"]) await tap(inHand(page, card));
    await step(...plan);
    await tap(button(page, "Play Nova Launcher earlier"));
    await step(...plan);
    await tap(button(page, "Jettison"));
    await tap(inHand(page, "Tesseract Lance"));
    await step(...plan);
    await tap(duel.endTurnButton(page));
    await tap(inHand(page, "Void Cannon"));
    await step(...plan, button(page, "Hint"));
  });
});

const dial = (page: Page) => page.getByRole("img", { name: /^Phase dial/ });
const tableParts = (page: Page): [Locator, ...Locator[]] => [
  table.confirmButton(page),
  dial(page),
  page.locator("[data-seat], [data-card]:not([inert])"),
  page.getByRole("group", { name: "Abilities" }).getByRole("button"),
];
const askedParts = (page: Page): [Locator, ...Locator[]] => [
  ...tableParts(page),
  page.locator("[data-remark]"),
];

test.describe("Quantum Resonance", () => {
  async function resume(page: Page, players: Player[], firstDeck = 0): Promise<void> {
    const seats = players.map((_, seat) => at(PREBUILT_DECKS, (firstDeck + seat) % PREBUILT_DECKS.length));
    const stacked = firstDeck === 0 ? [cards("4S 5S 6S JS 2H 3D 4D AS 2S 3S")] : [];
    await table.resumeStaged(page, { seats, options: { target: 100 }, abilities: NUMBERS, stacked }, players);
    await table.nextChoice(page);
  }

  test("four seats, a full formation and the result", async ({ page }) => {
    await resume(page, [YOU, npc("Delta"), npc("Sigma"), npc("Omega")]);
    await expectPlayable(page, "table of four", ...askedParts(page));
    for (const card of ["4S", "5S", "6S", "JS", "2H"]) await tapCard(table.cardNamed(page, card));
    await expectPlayable(page, "table formation", ...askedParts(page));
    await table.confirm(page);
    await table.playToEnd(page);
    await expectPlayable(page, "table result", page.getByRole("list", { name: "Standings" }));
  });

  for (const [ability, prompt] of [
    ["Foresight", "order"],
    ["Time Lock", "lock"],
    ["Rewind", "rewind"],
  ] as const) {
    test(`the choice that ${ability} asks for`, async ({ page }) => {
      await resume(page, [YOU, npc("Delta")]);
      await tap(button(page, ability));
      if (prompt === "rewind") for (const card of ["4S", "5S"]) await tapCard(table.cardNamed(page, card));
      await table.confirm(page);
      expect(await table.nextChoice(page)).toBe(prompt);
      await expectPlayable(page, `table ${prompt}`, ...askedParts(page));
    });
  }

  test("three seats, aiming and paying for an ability", async ({ page }) => {
    await resume(page, [YOU, npc("Delta"), npc("Sigma")], FACTION_IDS.indexOf("diamonds"));
    // There is nobody to aim at until they have scored.
    await table.playTurn(page);
    await table.nextChoice(page);
    await tap(button(page, "Flare"));
    await tapCard(table.hand(page).last());
    await expectPlayable(page, "table aiming", ...askedParts(page));
  });

  test("a hand over its limit", async ({ page }) => {
    await resume(page, [YOU, npc("Delta")], FACTION_IDS.indexOf("clubs"));
    await tap(button(page, "Growth"));
    for (let kind = "main"; kind !== "discard"; kind = await table.nextChoice(page)) {
      while ((await table.confirmButton(page).getAttribute("aria-disabled")) === "true")
        await tapCard(table.freeCards(page).last());
      await table.confirm(page);
    }
    await expectPlayable(page, "table discard", ...askedParts(page));
  });

  test("the hand-over", async ({ page }) => {
    await resume(page, [YOU, { name: "Bartholomew the Third", skill: null }, npc("Sigma"), npc("Omega")]);
    await tap(table.handOver(page));
    await table.playTurn(page);
    await expectPlayable(page, "table hand-over", table.handOver(page), page.getByText(/^Pass to/));
  });

  for (const { faction, run, clash, ability, kept, missing } of Object.values(LESSONS)) {
    test(`every step of the ${faction} lesson`, SLOW, async ({ page }) => {
      const pick = async (...picked: string[]): Promise<void> => {
        for (const card of picked) await tapCard(table.cardNamed(page, card));
      };
      await page.goto(`/tutorial/${faction}`);
      const step = lessonChecker(
        page,
        `${faction} lesson`,
        TABLE_STEPS,
        tableParts(page),
        faction === "spades" ? SIZES : TIGHTEST,
      );
      await step();
      await tap(button(page, "Next"));
      await step();
      for (const picked of [...run, clash, clash]) {
        await pick(picked);
        await step();
      }
      await tap(button(page, ABILITY_NAMES[ability]));
      await step();
      await table.confirm(page);
      if (ability === "rewind") {
        await expectPlayable(page, `${faction} lesson rewind`, region(page, "Tutorial"), ...tableParts(page));
        await table.confirm(page);
      }
      await step();
      await tap(button(page, "Next"));
      await step();
      await pick(...kept, missing);
      await table.confirm(page);
      await expectPlayable(
        page,
        `${faction} lesson end`,
        page.getByRole("link", { name: "Play a real game" }),
      );
    });
  }
});

test("a trial of Ascent, and a quarter turn in it", async ({ page }) => {
  await page.goto("/ascent?seed=layout");
  await tap(button(page, "Begin"));
  await tap(button(page, /^Next: /).first());
  await tap(button(page, "Enter"));
  await expect(page.getByText(/^Reach \d+ in /)).toBeVisible();
  const parts = page.locator("[data-confirm], [data-remark], [data-relic], [data-score], [data-card]");
  await tapCard(table.freeCards(page).and(page.locator(":not([data-card^='7'])")).first());
  await expectPlayable(page, "trial", parts, page.locator("[data-total]"));

  await tap(button(page, /^Quarter turn, /));
  const places = page.getByRole("group", { name: "Landing places" }).getByRole("button");
  await tap(places.last());
  await expectPlayable(page, "trial landings", parts, places);
  await table.confirm(page);
  await expect(button(page, /, turned/)).toHaveCount(1);
});

test("Dual Tesseract, from declaring to the result", SLOW, async ({ page }) => {
  const config = createDualConfig({ options: { target: 100 }, firstMover: 0 });
  await page.goto("/play");
  await expect(button(page, "Start game")).toBeVisible();
  await resumeRecord(
    page,
    createRecord(dualRules, { id: "staged", seed: "staged", config, players: [YOU, npc("Delta")] }),
  );

  await expectPlayable(page, "dual declare", page.getByRole("radio"), button(page, "Pick a faction"));
  for (const faction of FACTION_IDS) {
    await page.getByRole("radio", { name: FACTIONS[faction].name }).check();
    const texts = FACTION_ABILITIES[faction].map((id) =>
      page.getByText(describeAbility(id, config.abilities).text).filter({ visible: true }),
    );
    await expectPlayable(page, `dual declare ${faction}`, button(page, /^Declare/), ...texts);
  }
  await tap(button(page, /^Declare/));
  await tap(button(page, "Suggest"));
  await expectPlayable(page, "dual build", button(page, /^(Suggest|Clear|Lock in deck)$/));
  await tap(button(page, "Lock in deck"));
  await table.nextChoice(page);
  await expectPlayable(page, "dual table", ...askedParts(page));

  const giveUp = async (): Promise<void> => {
    await tap(button(page, "Surrender"));
    await tap(button(page, "Give up this game only"));
  };
  await giveUp();
  await expectPlayable(page, "dual game over", button(page, "Open the sideboard"));
  await tap(button(page, "Open the sideboard"));
  await expectPlayable(page, "dual sideboard", button(page, "Keep this deck"), page.getByRole("timer"));
  await tap(button(page, "Keep this deck"));
  await table.nextChoice(page);
  await giveUp();
  await expectPlayable(
    page,
    "dual result",
    page.getByRole("list", { name: "Games" }),
    button(page, "Rematch"),
  );
});

test("Dual Tesseract for two people, whose names head the screen", async ({ page }) => {
  const seats = [{ name: "Bartholomew" }, { playedBy: "Person", name: "Wilhelmina Rose" }] as const;
  await table.startGame(page, { format: "Dual Tesseract", seats: [...seats] });
  for (const faction of ["Radiant Catalysts", "Temporal Weavers"]) {
    await tap(table.handOver(page));
    await page.getByRole("radio", { name: faction }).check();
    await expectPlayable(
      page,
      `dual ${faction}`,
      button(page, /^Declare/),
      page.getByRole("heading", { level: 2 }),
    );
    await tap(button(page, /^Declare/));
  }
  await tap(table.handOver(page));
  await expectPlayable(
    page,
    "dual named build",
    button(page, "Lock in deck"),
    page.getByRole("heading", { level: 2 }),
  );
});

for (const [name, game, parts] of [
  ["duel", "a duel", duelParts],
  ["table", "Constructed for two", tableParts],
] as const) {
  test(`the replay of ${game}, its review and a puzzle`, async ({ page }) => {
    const { record } = await playedGame(game);
    await page.goto("/replays");
    await expect(page.getByText("No finished games yet")).toBeVisible();
    await storeEntries(page, gameEntry(record));
    await page.goto(`/replays/watch?id=${record.id}`);
    await page.getByRole("slider", { name: "Position" }).fill("4");
    await expectPlayable(page, `replay ${name}`, region(page, "Replay controls"), ...parts(page));
    await tap(button(page, "Review"));
    await button(page, "Retry").first().tap({ timeout: 120_000 });
    await expectPlayable(page, `puzzle ${name}`, region(page, "Puzzle"), ...parts(page));
  });
}

test("Free Flight, with a hostile closing in", async ({ page }) => {
  await page.clock.install();
  await page.goto("/flight");
  await expect(region(page, "Pilot")).toBeVisible();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.down("w");
  await runUntil(button(page, /^Fight/));
  await expectPlayable(page, "flight hunted", region(page, "Pilot"), button(page, /^(Fight|Flee|Boost)/));
});

test("Free Flight, in space and docked", async ({ page }) => {
  await page.goto("/flight");
  const hud = [region(page, "Pilot"), button(page, /^(Contacts|Pause menu|Boost)$/)] as const;
  await expectPlayable(page, "flight", ...hud);
  await tap(button(page, "Contacts"));
  await tap(button(page, "Fly to Lantern Station"));
  await expectPlayable(page, "flight dock", button(page, "Launch"));
});
