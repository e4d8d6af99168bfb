import { withStagePage } from "../lib/stage-page";

export async function run(): Promise<void> {
  await withStagePage("scripts/bench/flight/page.ts", async (page) => {
    for (const quality of ["low", "high"] as const) {
      const { device, emptyCanvas, routes } = await page.evaluate(
        (wanted) => window.measureFlight(wanted),
        quality,
      );
      console.log(
        `${quality}, 1280×720 on ${device}: an empty canvas runs at ${Math.round(emptyCanvas)} fps`,
      );
      console.table(
        routes.map(({ name, drawCalls, triangles, framesPerSecond, scriptMs }) => ({
          route: name,
          "draw calls (goal ≤ 100)": drawCalls,
          triangles,
          fps: Math.round(framesPerSecond),
          "ratio to empty": Number((framesPerSecond / emptyCanvas).toFixed(2)),
          "median script ms": Number(scriptMs.toFixed(1)),
        })),
      );
    }
  });
}
