import { at } from "@/lib/engine/core/list";
import { createRng, pick, random, type Rng } from "@/lib/engine/core/rng";
import type { Lead, Theme } from "./themes";

export type Instrument = Lead | "pad" | "harp" | "bass" | "kick" | "snare" | "tick";

/** Times are in seconds, from the start of the bar. */
export interface Note {
  instrument: Instrument;
  /** A MIDI note, which drums ignore. */
  pitch: number;
  start: number;
  length: number;
  /** From 0 to 1. */
  force: number;
}

export interface Bar {
  seconds: number;
  notes: Note[];
}

/** A note before it has a key or a tempo: degrees count from 0, and times are in quavers. */
interface Step {
  degree: number;
  start: number;
  length: number;
}

export const STRAIN_BARS = 8;

/** The tension at which each layer joins the chords, the held bass and the melody. */
export const ENTRIES = { harp: 0.15, ticks: 0.35, pulse: 0.5, kick: 0.6, descant: 0.75, snare: 0.85 };

/** A tune is stated, varied, answered and then left alone for a while, so that it doesn't wear out. */
const FORM = [
  { strain: "verse", melody: "plain" },
  { strain: "verse", melody: "varied" },
  { strain: "bridge", melody: "plain" },
  { strain: "verse", melody: "echoes" },
  { strain: "bridge", melody: "varied" },
  { strain: "verse", melody: "varied" },
  { strain: "bridge", melody: "echoes" },
] as const;

const MOST_HASTE = 0.14;
const MOST_CHANGE_A_BAR = 0.2;
const TRIAD = [0, 2, 4];
const LOWEST = { bass: 38, pad: 53, harp: 52 };

/** The tension for the next bar. Layers come and go one or two at a time, whatever the game does. */
export function easedTension(from: number, to: number): number {
  return Math.min(from + MOST_CHANGE_A_BAR, Math.max(from - MOST_CHANGE_A_BAR, to));
}

function stepsOf(line: string): Step[] {
  return [...line.matchAll(/\w-*/g)].map(({ 0: note, index }) => ({
    degree: parseInt(note, 11) - 1,
    start: index,
    length: note.length,
  }));
}

function pitchOf({ tonic, mode }: Theme, degree: number): number {
  const octave = Math.floor(degree / mode.length);
  return tonic + 12 * octave + at(mode, degree - octave * mode.length);
}

/** The same note in the octave from `lowest` up. Chords kept in one octave move by small steps. */
function within(lowest: number, pitch: number): number {
  return lowest + ((pitch - lowest + 120) % 12);
}

function isInChord(degree: number, root: number): boolean {
  return TRIAD.includes((degree - root + 14) % 7);
}

/** Some long notes give up their last quaver to a note that leads into the next. */
function varied(steps: readonly Step[], rng: Rng): Step[] {
  return steps.flatMap((step, index) => {
    const next = steps[index + 1];
    if (!next || step.length < 2 || random(rng) < 0.45) return step;
    const leap = next.degree - step.degree;
    const degree = Math.abs(leap) > 1 ? next.degree - Math.sign(leap) : next.degree + (leap || 1);
    const length = step.length - 1;
    return [
      { ...step, length },
      { degree, start: step.start + length, length: 1 },
    ];
  });
}

/** The nearest note of the chord that is at least a third lower. */
function below(degree: number, root: number): number {
  return isInChord(degree - 2, root) ? degree - 2 : below(degree - 1, root);
}

/** Any bar of a theme's endless performance. The same arguments always give the same notes. */
export function composeBar(theme: Theme, seed: string, index: number, tension: number): Bar {
  const section = Math.floor(index / STRAIN_BARS);
  const place = index % STRAIN_BARS;
  const form = at(FORM, section % FORM.length);
  const { chords, melody } = theme[form.strain];
  const root = Number(chords[place]) - 1;
  const quavers = theme.drums.length;
  const quaver = 30 / (theme.tempo * (1 + MOST_HASTE * tension));
  const rng = createRng(seed, `bar ${index}`);
  const notes: Note[] = [];
  const play = (
    instrument: Instrument,
    pitch: number,
    { start, length }: Omit<Step, "degree">,
    force: number,
  ): void => {
    const touch = (start === 0 ? 1 : 0.88) - 0.12 * random(rng);
    notes.push({ instrument, pitch, start: start * quaver, length: length * quaver, force: force * touch });
  };
  const fromRoot = (lowest: number, degree: number): number =>
    within(lowest, pitchOf(theme, root)) + pitchOf(theme, root + degree) - pitchOf(theme, root);

  const line = stepsOf(at(melody.split(" "), place));
  const tune = {
    plain: () => line,
    varied: () => varied(line, rng),
    echoes: () => (place % 2 === 0 ? line.filter(({ degree }) => isInChord(degree, root)).slice(0, 2) : []),
  }[form.melody]();
  const turn = section % 2;
  for (const step of tune) {
    play(
      at(theme.leads, turn),
      pitchOf(theme, step.degree),
      step,
      form.melody === "echoes" ? 0.55 : 0.8 + 0.2 * tension,
    );
    if (tension >= ENTRIES.descant && step.length > 1)
      play(at(theme.leads, 1 - turn), pitchOf(theme, below(step.degree, root)), step, 0.55);
  }

  const whole = { start: 0, length: quavers };
  for (const degree of TRIAD)
    play("pad", within(LOWEST.pad, pitchOf(theme, root + degree)), whole, 0.8 + 0.2 * tension);

  const isDriving = tension >= ENTRIES.pulse;
  for (const step of isDriving ? stepsOf(theme.bass) : [{ ...whole, degree: 0 }])
    play("bass", fromRoot(LOWEST.bass, step.degree), step, isDriving ? 1 : 0.6);

  if (tension >= ENTRIES.harp || form.melody === "echoes") {
    const figure = stepsOf(pick(createRng(seed, `section ${section}`), theme.arpeggios));
    for (const step of figure.filter(({ start }) => isDriving || start % 2 === 0))
      play("harp", fromRoot(LOWEST.harp, step.degree), step, 0.6 + 0.4 * tension);
  }

  // The last bar of a strain ends on a fill.
  const drums = place === STRAIN_BARS - 1 ? `${theme.drums.slice(0, -3)}kss` : theme.drums;
  for (const { 0: drum, index: start } of drums.matchAll(/\w/g)) {
    const hit = { start, length: 1 };
    if (drum === "k" && tension >= ENTRIES.kick) play("kick", 0, hit, tension);
    else if (drum === "s" && tension >= ENTRIES.snare) play("snare", 0, hit, tension);
    else if (tension >= ENTRIES.ticks) play("tick", 0, hit, tension);
  }
  return { seconds: quavers * quaver, notes };
}
