import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import sharp from "sharp";
import { ROOT } from "../lib/project.mjs";
import { withStagePage } from "../lib/stage-page";

// Renders every picture under public/images, or those whose path holds one of the arguments.
const filters = process.argv.slice(2);

await withStagePage("scripts/art/page.ts", async (page) => {
  const all = await page.evaluate(() => window.art.paths);
  const paths = all.filter((path) => filters.length === 0 || filters.some((part) => path.includes(part)));
  if (paths.length === 0) {
    console.error(
      `No picture's path holds ${filters.join(" or ")}. Try renders, ships, hostiles, sites, zones, hero or a card's id.`,
    );
    process.exitCode = 2;
  }
  for (const path of paths) {
    const { png, width, height } = await page.evaluate((wanted) => window.art.render(wanted), path);
    const file = join(ROOT, "public", path);
    await mkdir(dirname(file), { recursive: true });
    const { size } = await sharp(Buffer.from(png, "base64"))
      .resize(width, height)
      .webp({ quality: 86, alphaQuality: 80, smartSubsample: true })
      .toFile(file);
    console.log(`${path}  ${Math.round(size / 1024)} KB`);
  }
});
