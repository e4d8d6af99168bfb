import type { Page } from "@playwright/test";
import { nextChoice, startGame } from "./drivers/resonance";
import { expect, test } from "./fixtures";

// With the effects silent, any sound is the music's.
test.use({ settings: { motion: "reduced", volume: 0, music: 0.6 } });

declare global {
  interface Window {
    speakers: AnalyserNode[];
  }
}

/** Runs in the page, and listens to whatever is sent to a speaker. */
function tapSpeakers(): void {
  window.speakers = [];
  window.AudioContext = class extends AudioContext {
    private readonly tap = new AnalyserNode(this);
    override get destination(): AudioDestinationNode {
      window.speakers.push(this.tap);
      return this.tap as AudioNode as AudioDestinationNode;
    }
  };
}

const heard = (page: Page) =>
  page.evaluate(() =>
    window.speakers.map((speaker) => {
      if (speaker.context.state !== "running") return "resting";
      const samples = new Float32Array(speaker.fftSize);
      speaker.getFloatTimeDomainData(samples);
      return samples.some((sample) => Math.abs(sample) > 0.003) ? "music" : "silence";
    }),
  );

const setHidden = (page: Page, value: boolean) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("plays music at the table, rests in a hidden tab, and obeys its own volume", async ({ page }) => {
  await page.addInitScript(tapSpeakers);
  await startGame(page);
  await nextChoice(page);
  await expect.poll(() => heard(page)).toEqual(["music"]);
  await setHidden(page, true);
  await expect.poll(() => heard(page)).toEqual(["resting"]);
  await setHidden(page, false);
  await expect.poll(() => heard(page)).toEqual(["music"]);

  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("slider", { name: "Music volume" }).fill("0");
  await expect.poll(() => heard(page)).not.toEqual(["music"]);
  await page.getByRole("slider", { name: "Music volume" }).fill("1");
  await expect.poll(() => heard(page)).toEqual(["music"]);
});
