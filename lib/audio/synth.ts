/** One note or burst of noise. Times are in seconds. */
export interface Voice {
  wave: OscillatorType | "noise";
  /** The pitch, or for noise the cut-off of its filter, in hertz. */
  frequency: number;
  /** Where the frequency has slid to by the end. */
  glideTo?: number;
  duration: number;
  /** Peak loudness, 0 to 1. */
  gain: number;
  delay?: number;
  attack?: number;
  /** From −1 (left) to 1 (right). */
  pan?: number;
}

export type Sound = readonly Voice[];

interface Output {
  context: AudioContext;
  master: GainNode;
  noise: AudioBuffer;
}

const SILENCE = 0.0001;
const DEFAULT_ATTACK = 0.005;

let volume = 0;
let output: Output | null = null;

export function setMasterVolume(level: number): void {
  // Squaring makes the slider feel even.
  volume = level * level;
  if (output) output.master.gain.value = volume;
}

/** Does nothing when muted, before the browser allows sound or, unless told otherwise, in a hidden tab. */
export function playSound(sound: Sound, { evenIfHidden = false } = {}): void {
  if (volume === 0 || sound.length === 0 || typeof AudioContext === "undefined") return;
  if ((document.hidden && !evenIfHidden) || navigator.userActivation?.hasBeenActive === false) return;
  output ??= openOutput();
  // After a call or a locked screen iOS says "interrupted", and refuses until that is over.
  if (output.context.state !== "running") output.context.resume().catch(() => {});
  for (const voice of sound) startVoice(output, voice);
}

function openOutput(): Output {
  const context = new AudioContext();
  const master = new GainNode(context, { gain: volume });
  master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, master, noise };
}

function startVoice({ context, master, noise }: Output, voice: Voice): void {
  const start = context.currentTime + (voice.delay ?? 0);
  const end = start + voice.duration;

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(SILENCE, start);
  envelope.gain.linearRampToValueAtTime(voice.gain, Math.min(end, start + (voice.attack ?? DEFAULT_ATTACK)));
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  envelope.connect(new StereoPannerNode(context, { pan: voice.pan ?? 0 })).connect(master);

  const tuned =
    voice.wave === "noise"
      ? new BiquadFilterNode(context, { type: "lowpass" })
      : new OscillatorNode(context, { type: voice.wave });
  tuned.frequency.setValueAtTime(voice.frequency, start);
  if (voice.glideTo) tuned.frequency.exponentialRampToValueAtTime(voice.glideTo, end);
  tuned.connect(envelope);

  const source =
    tuned instanceof OscillatorNode
      ? tuned
      : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  if (source !== tuned) source.connect(tuned);
  source.start(start);
  source.stop(end);
}
