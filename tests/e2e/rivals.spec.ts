import { resonanceNpcs } from "@/lib/ai/resonance/npcs";
import { recordMatch } from "@/lib/ai/simulate";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { LADDER } from "@/lib/rivals/resonance/ladder";
import { expectAccessible } from "./accessible";
import { nextChoice, playToEnd, playTurn } from "./drivers/resonance";
import { reloadOnceSaved, resumeRecord } from "./drivers/saved-game";
import { expect, test } from "./fixtures";

const [FIRST, SECOND] = [LADDER[0]!, LADDER[1]!];

/** A game against the first rival, in its last round and beyond losing. */
function nearlyWon() {
  const seats = [LADDER.at(-1)!.list, FIRST.list];
  const { ending, ...record } = recordMatch(
    {
      rules: resonanceRules,
      config: () => createResonanceConfig({ seats, firstMover: 0, options: { target: FIRST.target } }),
      npcs: [resonanceNpcs.normal, resonanceNpcs.easy],
      seed: "rung",
    },
    0,
    [
      { name: "You", skill: null },
      { name: FIRST.name, skill: FIRST.skill, character: FIRST.id },
    ],
  );
  return {
    ...record,
    actions: record.actions.slice(0, record.actions.findLastIndex(({ seat }) => seat === 0) + 1),
  };
}

test("climbs a rung of the ladder, which pays once and opens the next", async ({ page }) => {
  const start = page.getByRole("button", { name: "Start game" });
  const tile = (name: string) => page.getByRole("radio", { name });
  await page.goto("/play");
  await tile(SECOND.name).check();
  await expect(start).toBeDisabled();
  await tile(FIRST.name).check();
  await start.click();
  await playTurn(page);
  await reloadOnceSaved(page);
  await nextChoice(page);
  const plate = page.getByRole("button", { name: new RegExp(`^${FIRST.name}, `) });
  await expect(plate.locator("img[src*=portrait]")).toHaveJSProperty("complete", true);
  await expect(plate.locator("img[src*=portrait]")).not.toHaveJSProperty("naturalWidth", 0);

  await resumeRecord(page, nearlyWon(), { skill: FIRST.skill });
  await playToEnd(page);
  const result = page.getByRole("dialog", { name: "Victory" });
  await expect(result).toContainText(FIRST.lines.falls);
  await expect(result).toContainText(`+${FIRST.xp} XP`);
  await expectAccessible(page);
  await reloadOnceSaved(page);
  await expect(result).toContainText(`+${FIRST.xp} XP`);

  await result.getByRole("button", { name: "Next rival" }).click();
  await expect(tile(SECOND.name)).toBeChecked();
  await expect(tile(FIRST.name)).toHaveAccessibleName(/beaten$/);
  await start.click();
  await expect(page.getByRole("button", { name: new RegExp(`^${SECOND.name}, `) })).toBeVisible();
});
