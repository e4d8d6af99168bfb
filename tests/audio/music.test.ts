import { describe, expect, it } from "vitest";
import { duelTension } from "@/lib/audio/combat/tension";
import { composeBar, easedTension, ENTRIES, STRAIN_BARS } from "@/lib/audio/music/compose";
import { THEMES } from "@/lib/audio/music/themes";
import { chordPitches } from "@/lib/audio/resonance/chord";
import { tableTension } from "@/lib/audio/resonance/tension";
import { range } from "@/lib/engine/core/list";
import { CARD_IDS } from "@/lib/engine/resonance/cards";
import type { Trial } from "@/lib/engine/resonance/trial/types";
import { stage as duel } from "../engine/combat/stage";
import { stage as table } from "../engine/resonance/stage";

const DRUMS = ["kick", "snare", "tick"];

describe.each(Object.entries(THEMES))("the %s theme", (_, theme) => {
  const perform = (tension: number, seed = "one", bars = 7 * STRAIN_BARS) =>
    range(bars).map((index) => composeBar(theme, seed, index, tension));

  it("is written in whole bars, each of whose melodies opens on a note of its chord", () => {
    for (const { chords, melody } of [theme.verse, theme.bridge]) {
      const bars = melody.split(" ");
      expect([chords.length, bars.length]).toEqual([STRAIN_BARS, STRAIN_BARS]);
      for (const line of [...bars, ...theme.arpeggios, theme.bass])
        expect(line).toHaveLength(theme.drums.length);
      bars.forEach((bar, index) => {
        const opening = parseInt(bar.replaceAll(".", "")[0]!, 11);
        expect([0, 2, 4], bar).toContain((opening - Number(chords[index]) + 7) % 7);
      });
    }
  });

  it("keeps every note in its mode, its bar and a comfortable range", () => {
    const strays = [0, 0.5, 1].flatMap((tension) =>
      perform(tension).flatMap(({ seconds, notes }) =>
        notes.filter(({ instrument, pitch, start, length, force }) => {
          const inTune = theme.mode.includes((pitch - theme.tonic + 48) % 12) && pitch >= 36 && pitch <= 88;
          const inTime = start >= 0 && length > 0 && start + length <= seconds + 1e-9;
          return !((inTune || DRUMS.includes(instrument)) && inTime && force > 0 && force <= 1);
        }),
      ),
    );
    expect(strays).toEqual([]);
  });

  it("adds a layer at each entry, and quickens", () => {
    const bars = [0, ...Object.values(ENTRIES)].map((tension) => composeBar(theme, "one", 0, tension));
    const layers = bars.map(({ notes }) => new Set(notes.map(({ instrument }) => instrument)).size);
    // The pulse sets the bass and the harp moving, and brings no instrument of its own.
    expect(layers).toEqual([3, 4, 5, 5, 6, 7, 8]);
    expect(bars[3]!.notes.length).toBeGreaterThan(bars[2]!.notes.length);
    expect(bars.at(-1)!.seconds).toBeLessThan(bars[0]!.seconds);
  });

  it("is fixed by its seed, and doesn't come round the same", () => {
    const tune = (bars: ReturnType<typeof perform>) =>
      bars.map(({ notes }) => notes.map(({ pitch, start }) => [pitch, start]).join());
    const twice = perform(0.5, "one", 14 * STRAIN_BARS);
    expect(twice.slice(0, 7 * STRAIN_BARS)).toEqual(perform(0.5));
    expect(tune(twice.slice(7 * STRAIN_BARS))).not.toEqual(tune(perform(0.5)));
    expect(tune(perform(0.5, "two"))).not.toEqual(tune(perform(0.5)));
  });
});

it("plays the table's theme in a key that holds every formation's root", () => {
  const { tonic, mode } = THEMES.table;
  for (const card of CARD_IDS) {
    const pitch = Math.round(69 + 12 * Math.log2(chordPitches([card])[0]! / 440));
    expect(mode).toContain((pitch - tonic + 24) % 12);
  }
});

describe("tension", () => {
  const outcome = { winners: [0], reason: "conceded" } as never;
  const expectRising = (values: number[]) => {
    expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
    expect(values[0]).toBeGreaterThan(0);
    expect(values.at(-1)).toBeLessThanOrEqual(1);
  };

  it("changes by little in one bar", () => {
    expect([easedTension(0, 1), easedTension(1, 0), easedTension(0.5, 0.6)]).toEqual([0.2, 0.8, 0.6]);
  });

  it("rises in a duel as either hull falls, and ends with it", () => {
    const views = [{}, { foe: { hull: 20 } }, { you: { hull: 1 } }].map((board) => duel(board).view);
    expectRising(views.map((view) => duelTension(view, false)));
    expect(duelTension(views[0]!, true)).toBeGreaterThan(duelTension(views[0]!, false));
    expect(duelTension({ ...views[2]!, outcome }, true)).toBe(0);
  });

  it("rises at the table with the leader's score, and ends with the game", () => {
    const views = [0, 100, 280].map((score) => table({ foe: { score }, options: { target: 300 } }).view());
    expectRising([...views, { ...views[2]!, lastRound: true }].map(tableTension));
    expect(tableTension({ ...views[2]!, outcome })).toBe(0);
  });

  it("rises in a trial as its turns run out, and less when the target is near", () => {
    const trial = { limits: { turns: 5 }, law: null } as Trial;
    const at = (turn: number, score: number) =>
      tableTension({ ...table({ you: { score }, options: { target: 300 } }).view(), trial, turn });
    expectRising([at(1, 0), at(3, 0), at(5, 280), at(5, 0)]);
  });
});
