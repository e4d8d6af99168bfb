import { expect, it } from "vitest";
import { answer } from "@/lib/ai/answer";
import { resonanceRules } from "@/lib/engine/resonance/rules";
import { askNpc } from "@/lib/session/workers";
import { createResonanceConfig } from "@/lib/engine/resonance/config";
import { PREBUILT_DECKS } from "@/lib/engine/resonance/prebuilt";

it("plays hard as hard where no worker can start", async () => {
  const config = createResonanceConfig({ seats: PREBUILT_DECKS.slice(0, 2), firstMover: 0 });
  for (let deal = 0; ; deal++) {
    const view = resonanceRules.view(resonanceRules.setup(config, `${deal}`).state, 0);
    const question = { game: "resonance", skill: "hard", view, seed: "seed" } as const;
    const hard = await answer(question);
    // Only a position that the two levels play differently can tell them apart.
    if (JSON.stringify(hard) === JSON.stringify(await answer({ ...question, skill: "normal" }))) continue;
    return expect(await askNpc(question)).toEqual(hard);
  }
});
