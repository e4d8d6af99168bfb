import { withStagePage } from "../lib/stage-page";

export async function run(): Promise<void> {
  await withStagePage("scripts/bench/arena/page.ts", async (page) => {
    const rows: Record<string, Record<string, number>> = {};
    for (const quality of ["low", "high"] as const) {
      const figures = await page.evaluate((wanted) => window.measureArena(wanted), quality);
      if (quality === "low") console.log(`1280×720 on ${figures.device}`);
      rows[quality] = {
        "draw calls": figures.drawCalls,
        triangles: figures.triangles,
        "empty canvas fps": Math.round(figures.emptyCanvas),
        "fps before the turn": Math.round(figures.atRest),
        "fps in the busiest turn": Math.round(figures.busiestTurn),
        "ratio to empty": Number((figures.busiestTurn / figures.emptyCanvas).toFixed(2)),
      };
    }
    console.table(rows);
  });
}
