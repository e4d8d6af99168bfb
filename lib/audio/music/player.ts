import { Band, SAMPLE_RATE } from "./band";
import { composeBar, easedTension, STRAIN_BARS } from "./compose";
import { THEMES, type ThemeId } from "./themes";

export interface Mood {
  theme: ThemeId;
  /** From 0, at rest, to 1. */
  tension: number;
}

const TICK_MS = 250;
/** A bar is scheduled this long before it begins, so that a busy page doesn't make it late. */
const LOOKAHEAD_SECONDS = 1;
const BREATH_SECONDS = 0.6;
/** How long the last notes and the hall take to fall silent. */
const TAIL_SECONDS = 3;

/** Keeps the band a bar ahead. Its context is its own, so it can rest in a hidden tab while an alert still sounds. */
export class MusicPlayer {
  private readonly context = new AudioContext({ latencyHint: "playback", sampleRate: SAMPLE_RATE });
  private readonly master = new GainNode(this.context, { gain: 0 });
  private readonly band = new Band(this.context, this.master);
  private readonly seed = String(Math.random());
  private wanted: Mood | null = null;
  private playing: Mood | null = null;
  /** A theme that comes back goes on from its next strain. */
  private readonly barsPlayed = new Map<ThemeId, number>();
  /** When the next bar begins or, with nothing playing, when the music stopped. */
  private time = 0;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor() {
    this.master.connect(this.context.destination);
    document.addEventListener("visibilitychange", () => this.wakeOrRest());
  }

  /** A change of theme waits for the next tick, so one screen can hand the music to the next without a break. */
  follow(mood: Mood | null, volume: number): void {
    this.wanted = volume > 0 ? mood : null;
    // Squaring makes the slider feel even.
    this.master.gain.setTargetAtTime(volume * volume, this.context.currentTime, 0.05);
    this.wakeOrRest();
  }

  private wakeOrRest(): void {
    if (document.hidden) this.rest();
    else if (this.wanted || this.playing) {
      const wasResting = this.timer === undefined;
      this.timer ??= setInterval(() => this.tick(), TICK_MS);
      // iOS refuses outside a gesture and during a call. The next gesture tries again.
      if (wasResting || this.context.state !== "running") this.context.resume().catch(() => {});
    } else if (this.timer === undefined) this.rest();
  }

  private rest(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.context.suspend().catch(() => {});
  }

  private tick(): void {
    const now = this.context.currentTime;
    if (this.playing && this.playing.theme !== this.wanted?.theme) {
      const played = this.barsPlayed.get(this.playing.theme) ?? 0;
      this.barsPlayed.set(this.playing.theme, Math.ceil(played / STRAIN_BARS) * STRAIN_BARS);
      this.band.hush();
      this.playing = null;
      this.time = now + BREATH_SECONDS;
    }
    if (!this.wanted) {
      if (now > this.time + TAIL_SECONDS) this.rest();
    } else if (this.time < now + LOOKAHEAD_SECONDS)
      this.playBar(this.wanted, Math.max(this.time, now + 0.05));
  }

  private playBar({ theme, tension: wanted }: Mood, time: number): void {
    const tension = easedTension(this.playing?.tension ?? 0, wanted);
    const index = this.barsPlayed.get(theme) ?? 0;
    const bar = composeBar(THEMES[theme], this.seed, index, tension);
    this.band.play(bar, time, tension);
    this.barsPlayed.set(theme, index + 1);
    this.playing = { theme, tension };
    this.time = time + bar.seconds;
  }
}
