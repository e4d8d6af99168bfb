import { Band, SAMPLE_RATE } from "@/lib/audio/music/band";
import { composeBar, STRAIN_BARS } from "@/lib/audio/music/compose";
import { THEMES, type ThemeId } from "@/lib/audio/music/themes";
import { range, sumBy } from "@/lib/engine/core/list";

interface Recording {
  seconds: number;
  renderSeconds: number;
  peak: number;
  rms: number;
  /** Interleaved 16-bit stereo, in base 64. */
  samples: string;
}

declare global {
  interface Window {
    recordTheme: typeof recordTheme;
  }
}

async function perform(theme: ThemeId, tension: number): Promise<AudioBuffer> {
  const bars = range(3 * STRAIN_BARS).map((index) => composeBar(THEMES[theme], "recording", index, tension));
  const length = Math.ceil((sumBy(bars, ({ seconds }) => seconds) + 2) * SAMPLE_RATE);
  const context = new OfflineAudioContext(2, length, SAMPLE_RATE);
  const band = new Band(context, context.destination);
  // One bar at a time, as in a game, so that the time taken is a game's too.
  bars.forEach((bar, index) => {
    const time = index * bar.seconds;
    void context.suspend(time).then(() => {
      band.play(bar, time + 0.1, tension);
      return context.resume();
    });
  });
  return context.startRendering();
}

async function recordTheme(theme: ThemeId, tension: number): Promise<Recording> {
  const began = performance.now();
  const buffer = await perform(theme, tension);
  const renderSeconds = (performance.now() - began) / 1000;
  const pcm = new Int16Array(2 * buffer.length);
  let [peak, energy] = [0, 0];
  for (const channel of [0, 1]) {
    buffer.getChannelData(channel).forEach((sample, index) => {
      peak = Math.max(peak, Math.abs(sample));
      energy += sample * sample;
      pcm[2 * index + channel] = Math.round(sample * 0x7fff);
    });
  }
  const samples = btoa(Array.from(new Uint8Array(pcm.buffer), (byte) => String.fromCharCode(byte)).join(""));
  return { seconds: buffer.duration, renderSeconds, peak, rms: Math.sqrt(energy / pcm.length), samples };
}

window.recordTheme = recordTheme;
