import type { CanvasQuality } from "@/components/space/quality";
import { at } from "@/lib/engine/core/list";
import { releasedCheckout } from "../lib/release";
import { withStagePage } from "../lib/stage-page";
import type { ArenaFigures } from "./arena/page";

const ROUNDS = 3;

/** Each version plays its own busiest turn. Today's also has systems, which the release lacks. */
function measure(quality: CanvasQuality, root?: string): Promise<ArenaFigures> {
  return withStagePage(
    "scripts/bench/arena/page.ts",
    (page) => page.evaluate((wanted) => window.measureArena(wanted), quality),
    root,
  );
}

export async function run(): Promise<void> {
  const checkout = releasedCheckout();
  const rounds: Record<"now" | "released", ArenaFigures>[] = [];
  while (rounds.length < ROUNDS)
    rounds.push({ released: await measure("low", checkout), now: await measure("low") });
  // The round with the median ratio, so that a slow spell of the machine does not decide it.
  const ratioOf = ({ now, released }: (typeof rounds)[number]): number =>
    now.busiestTurn / released.busiestTurn;
  const { now, released } = at(
    rounds.toSorted((a, b) => ratioOf(a) - ratioOf(b)),
    ROUNDS >> 1,
  );
  const runs = { "low, released": released, low: now, high: await measure("high") };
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
