import type { CanvasQuality } from "@/components/space/quality";
import { releasedCheckout } from "../lib/release";
import { withStagePage } from "../lib/stage-page";
import type { ArenaFigures } from "./arena/page";

/** Each version plays its own busiest turn. Today's also has systems, which the release lacks. */
function measure(quality: CanvasQuality, root?: string): Promise<ArenaFigures> {
  return withStagePage(
    "scripts/bench/arena/page.ts",
    (page) => page.evaluate((wanted) => window.measureArena(wanted), quality),
    root,
  );
}

export async function run(): Promise<void> {
  const released = await measure("low", releasedCheckout());
  const runs = { "low, released": released, low: await measure("low"), high: await measure("high") };
  const rows = Object.entries(runs).map(([name, figures]) => [
    name,
    {
      "draw calls": figures.drawCalls,
      triangles: figures.triangles,
      "empty canvas fps": Math.round(figures.emptyCanvas),
      "fps before the turn": Math.round(figures.atRest),
      "fps in the busiest turn": Math.round(figures.busiestTurn),
      "ratio to released low": Number((figures.busiestTurn / released.busiestTurn).toFixed(2)),
    },
  ]);
  console.log(`1280×720 on ${released.device}`);
  console.table(Object.fromEntries(rows));
}
