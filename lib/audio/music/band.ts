import { createRng, random } from "@/lib/engine/core/rng";
import { recordOf } from "@/lib/engine/core/list";
import type { Bar, Instrument, Note } from "./compose";

interface Timbre {
  /** The strength of each harmonic, from the fundamental up. */
  wave: readonly number[] | "noise";
  gain: number;
  attack: number;
  /** The time constant with which a struck note dies away. Without one, the note is held. */
  decay?: number;
  release: number;
  filter: BiquadFilterOptions;
  pan: number;
  /** The share that goes to the hall. */
  wet: number;
}

const TIMBRES: Record<Instrument, Timbre> = {
  pad: {
    wave: [1, 0.55, 0.36, 0.24, 0.18, 0.12, 0.09, 0.06],
    gain: 0.026,
    attack: 0.7,
    release: 0.35,
    filter: { frequency: 800 },
    pan: 0,
    wet: 0.9,
  },
  // Its upper harmonics carry it on a phone's speaker.
  bass: {
    wave: [1, 0.55, 0.28, 0.12, 0.05],
    gain: 0.075,
    attack: 0.02,
    decay: 2,
    release: 0.07,
    filter: { frequency: 600 },
    pan: 0,
    wet: 0.05,
  },
  harp: {
    wave: [1, 0.4, 0.2, 0.08, 0.05],
    gain: 0.07,
    attack: 0.006,
    decay: 0.25,
    release: 0.2,
    filter: { frequency: 2400 },
    pan: -0.4,
    wet: 0.6,
  },
  bell: {
    wave: [1, 0.12, 0.04, 0.2, 0, 0.03, 0.04],
    gain: 0.12,
    attack: 0.005,
    decay: 0.65,
    release: 0.4,
    filter: { frequency: 4200 },
    pan: 0.2,
    wet: 0.8,
  },
  pluck: {
    wave: [1, 0.6, 0.4, 0.15, 0.16, 0.07],
    gain: 0.15,
    attack: 0.005,
    decay: 0.4,
    release: 0.15,
    filter: { frequency: 2600 },
    pan: 0.2,
    wet: 0.6,
  },
  flute: {
    wave: [1, 0.22, 0.1, 0.02],
    gain: 0.07,
    attack: 0.09,
    decay: 3,
    release: 0.1,
    filter: { frequency: 2800 },
    pan: 0.1,
    wet: 0.7,
  },
  reed: {
    wave: [1, 0.35, 0.55, 0.18, 0.25, 0.08, 0.08],
    gain: 0.07,
    attack: 0.06,
    decay: 3,
    release: 0.09,
    filter: { frequency: 1700 },
    pan: 0.1,
    wet: 0.6,
  },
  kick: {
    wave: [1, 0.15],
    gain: 0.2,
    attack: 0.004,
    decay: 0.08,
    release: 0.03,
    filter: { frequency: 500 },
    pan: 0,
    wet: 0.1,
  },
  snare: {
    wave: "noise",
    gain: 0.17,
    attack: 0.003,
    decay: 0.055,
    release: 0.02,
    filter: { type: "bandpass", frequency: 1700, Q: 0.8 },
    pan: -0.1,
    wet: 0.5,
  },
  tick: {
    wave: "noise",
    gain: 0.08,
    attack: 0.003,
    decay: 0.02,
    release: 0.01,
    filter: { type: "bandpass", frequency: 6000, Q: 1.2 },
    pan: 0.4,
    wet: 0.3,
  },
};

/** Nothing in the music is high enough to need more, and it costs half as much as the usual rate. */
export const SAMPLE_RATE = 24_000;

const HALL_SECONDS = 2;
const CHORUS_CENTS = 6;
/** After this many time constants a note is 60 dB down. */
const DIED_AWAY = 7;
const FADE_SECONDS = 0.5;

function noiseBuffer(
  context: BaseAudioContext,
  channels: number,
  loudness: (share: number) => number,
): AudioBuffer {
  const buffer = context.createBuffer(channels, HALL_SECONDS * context.sampleRate, context.sampleRate);
  const rng = createRng("noise");
  for (let channel = 0; channel < channels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let i = 0; i < samples.length; i++)
      samples[i] = (random(rng) * 2 - 1) * loudness(i / samples.length);
  }
  return buffer;
}

interface Desk {
  input: BiquadFilterNode;
  wave: PeriodicWave | null;
}

/** The instruments, in a hall. Each has one filter and one place, so a note costs only a source and an envelope. */
export class Band {
  private readonly desks: Record<Instrument, Desk>;
  private readonly noise: AudioBuffer;
  private readonly sounding = new Set<GainNode>();

  constructor(
    private readonly context: BaseAudioContext,
    output: AudioNode,
  ) {
    this.noise = noiseBuffer(context, 1, () => 1);
    const hall = new ConvolverNode(context, {
      buffer: noiseBuffer(context, 2, (share) => Math.exp(-6 * share)),
    });
    hall.connect(new BiquadFilterNode(context, { frequency: 3200 })).connect(output);
    this.desks = recordOf(Object.keys(TIMBRES) as Instrument[], (instrument) => {
      const { wave, filter, pan, wet } = TIMBRES[instrument];
      const input = new BiquadFilterNode(context, filter);
      // A sweep would otherwise work the filter out afresh for every sample.
      input.frequency.automationRate = "k-rate";
      input.connect(new StereoPannerNode(context, { pan })).connect(output);
      input.connect(new GainNode(context, { gain: wet })).connect(hall);
      return { input, wave: wave === "noise" ? null : new PeriodicWave(context, { imag: [0, ...wave] }) };
    });
  }

  /** Schedules a bar, to begin at `time` on the context's clock. */
  play({ notes }: Bar, time: number, tension: number): void {
    this.desks.pad.input.frequency.setTargetAtTime(700 + 1300 * tension, time, 1);
    for (const note of notes) this.sound(note, time + note.start);
  }

  /** Fades out all that has been scheduled. */
  hush(): void {
    const now = this.context.currentTime;
    for (const { gain } of this.sounding)
      gain.cancelScheduledValues(now).setTargetAtTime(0, now, FADE_SECONDS / 2);
  }

  private sound({ instrument, pitch, length, force }: Note, start: number): void {
    const { gain, attack, decay, release } = TIMBRES[instrument];
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setTargetAtTime(gain * force, start, attack / 3);
    if (decay) envelope.gain.setTargetAtTime(0, start + attack, decay);
    envelope.gain.setTargetAtTime(0, start + length, release);
    envelope.connect(this.desks[instrument].input);
    this.sounding.add(envelope);

    for (const detune of instrument === "pad" ? [-CHORUS_CENTS, CHORUS_CENTS] : [0]) {
      const source = this.source(instrument, pitch, detune, start);
      source.connect(envelope);
      source.start(start);
      source.stop(start + length + DIED_AWAY * release);
      source.onended = () => {
        envelope.disconnect();
        this.sounding.delete(envelope);
      };
    }
  }

  private source(
    instrument: Instrument,
    pitch: number,
    detune: number,
    start: number,
  ): AudioScheduledSourceNode {
    const periodicWave = this.desks[instrument].wave;
    if (!periodicWave) return new AudioBufferSourceNode(this.context, { buffer: this.noise });
    const frequency = instrument === "kick" ? 130 : 440 * 2 ** ((pitch - 69) / 12);
    const oscillator = new OscillatorNode(this.context, { periodicWave, frequency, detune });
    if (instrument === "kick") oscillator.frequency.setTargetAtTime(50, start, 0.035);
    return oscillator;
  }
}
