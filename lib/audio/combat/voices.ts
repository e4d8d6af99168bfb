import { range } from "@/lib/engine/core/list";
import type { Sound, Voice } from "../synth";

// The few shapes that every combat sound is built from. Times are in seconds.

/** A pitch that slides. */
export function sweep(wave: Voice["wave"], from: number, to: number, duration: number, gain: number): Voice {
  return { wave, frequency: from, glideTo: to, duration, gain };
}

/** A sweep that grows for most of its length, as of something charging. */
export function swell(wave: Voice["wave"], from: number, to: number, duration: number, gain: number): Voice {
  return { ...sweep(wave, from, to, duration, gain), attack: duration * 0.7 };
}

/** Notes one after another. */
export function notes(wave: Voice["wave"], pitches: readonly number[], step: number, gain: number): Sound {
  return pitches.map((frequency, index) => ({
    wave,
    frequency,
    duration: step * 4,
    gain,
    delay: index * step,
  }));
}

/** Struck metal: overtones that are not whole multiples. */
export function clang(pitch: number, gain: number): Sound {
  return [1, 2.76, 5.4].map((ratio, index) => ({
    wave: "sine",
    frequency: pitch * ratio,
    duration: 0.4 / (index + 1),
    gain: gain / (index + 1),
  }));
}

/** An explosion, from a thud at size 0 to a ship breaking up at 1. */
export function blast(size: number): Sound {
  const duration = 0.22 + size * 1.2;
  return [
    sweep("noise", 2200 + size * 1800, 90, duration, 0.25 + size * 0.35),
    sweep("sine", 150 - size * 60, 32, duration * 0.8, 0.3 + size * 0.35),
  ];
}

/** One steady tone. */
export function beep(wave: Voice["wave"], pitch: number, duration: number, gain: number): Voice {
  return sweep(wave, pitch, pitch, duration, gain);
}

/** Two voices a little out of tune, which throb against each other `beats` times a second. */
export function throbbing(voice: Voice, beats: number): Sound {
  const { frequency, glideTo = frequency } = voice;
  return [voice, { ...voice, frequency: frequency + beats, glideTo: glideTo + beats }];
}

/** Each sound in turn, `step` apart. */
export function series(sounds: readonly Sound[], step: number): Sound {
  return sounds.flatMap((sound, index) => delayed(sound, index * step));
}

/** A sound at each of these times, for a rhythm that is not even. */
export function rhythm(sound: Sound, times: readonly number[]): Sound {
  return times.flatMap((time) => delayed(sound, time));
}

export function transposed(sound: Sound, ratio: number): Sound {
  return sound.map(({ frequency, glideTo = frequency, ...voice }) => ({
    ...voice,
    frequency: frequency * ratio,
    glideTo: glideTo * ratio,
  }));
}

export function delayed(sound: Sound, seconds: number): Sound {
  return sound.map((voice) => ({ ...voice, delay: (voice.delay ?? 0) + seconds }));
}

export function repeated(sound: Sound, times: number, step: number): Sound {
  return range(times).flatMap((index) => delayed(sound, index * step));
}

export function panned(sound: Sound, pan: number): Sound {
  return sound.map((voice) => ({ ...voice, pan }));
}
