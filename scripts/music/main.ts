import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SAMPLE_RATE } from "@/lib/audio/music/band";
import { THEMES, type ThemeId } from "@/lib/audio/music/themes";
import { ROOT } from "../lib/project.mjs";
import { withStagePage } from "../lib/stage-page";

// Renders each theme, calm and tense, at full volume. Prints its levels and writes it as a WAV file.
const OUT = join(ROOT, "test-results/music");

function wavFile(samples: Buffer): Buffer {
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt32LE(16, 16); // The length of the format's description
  header.writeUInt16LE(1, 20); // Uncompressed
  header.writeUInt16LE(2, 22); // Channels
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(4 * SAMPLE_RATE, 28); // Bytes a second
  header.writeUInt16LE(4, 32); // Bytes a frame
  header.writeUInt16LE(16, 34); // Bits a sample
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

const decibels = (level: number): string => `${(20 * Math.log10(level)).toFixed(1)} dBFS`;

await mkdir(OUT, { recursive: true });
await withStagePage("scripts/music/page.ts", async (page) => {
  for (const theme of Object.keys(THEMES) as ThemeId[]) {
    for (const [mood, tension] of Object.entries({ calm: 0.2, tense: 1 })) {
      const { seconds, renderSeconds, peak, rms, samples } = await page.evaluate(
        (wanted) => window.recordTheme(wanted.theme, wanted.tension),
        { theme, tension },
      );
      await writeFile(join(OUT, `${theme}-${mood}.wav`), wavFile(Buffer.from(samples, "base64")));
      const speed = Math.round(seconds / renderSeconds);
      console.log(`${theme}, ${mood}: peak ${decibels(peak)}, RMS ${decibels(rms)}, ${speed}× real time`);
      if (peak >= 1) process.exitCode = 1;
    }
  }
});
