// Turns the descriptions in core/sound.ts into Web Audio nodes, on a live or an offline context.
import type { Loop, Sound, Tone } from "../core/sound.ts";

const SILENT = 0.0005;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noise(context: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    buffer.copyToChannel(
      new Float32Array(buffer.length).map(() => 2 * Math.random() - 1),
      0,
    );
    noises.set(context, buffer);
  }
  return buffer;
}

export interface Voice {
  pitch: AudioParam;
  volume: AudioParam;
  stop(time: number): void;
}

/** Starts a voice at `time`, with its volume at 0. */
export function startVoice(
  out: AudioNode,
  { wave, pitch, lowpass, wobble }: Tone | Loop,
  time: number,
): Voice {
  const { context } = out;
  const gain = new GainNode(context, { gain: 0 });
  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(context, { buffer: noise(context), loop: true })
      : new OscillatorNode(context, { type: wave, frequency: pitch });
  const cutoff = wave === "noise" ? pitch : lowpass;
  const filter = cutoff ? new BiquadFilterNode(context, { frequency: cutoff }) : undefined;
  (filter ? source.connect(filter) : source).connect(gain).connect(out);
  const tuning = source instanceof OscillatorNode ? source.frequency : filter!.frequency;

  const sources: AudioScheduledSourceNode[] = [source];
  if (wobble) {
    const swing = new OscillatorNode(context, { frequency: wobble.rate });
    swing.connect(new GainNode(context, { gain: wobble.depth })).connect(tuning);
    sources.push(swing);
  }
  for (const each of sources) each.start(time);
  source.addEventListener("ended", () => gain.disconnect());
  return { pitch: tuning, volume: gain.gain, stop: (end) => sources.forEach((each) => each.stop(end)) };
}

export const duration = (sound: Sound): number =>
  Math.max(0, ...sound.map(({ at = 0, length }) => at + length));

export function playTone(out: AudioNode, tone: Tone, now: number, pitch = 1, volume = 1): void {
  const { at = 0, attack = 0.004, hold = 0, length, slideTo } = tone;
  const start = now + at;
  const peak = Math.max(SILENT, tone.volume * volume);
  const voice = startVoice(out, tone, start);
  voice.pitch.setValueAtTime(tone.pitch * pitch, start);
  if (slideTo) voice.pitch.exponentialRampToValueAtTime(slideTo * pitch, start + length);
  voice.volume.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + attack);
  voice.volume.setValueAtTime(peak, start + Math.min(attack + hold, Math.max(attack, length - 0.01)));
  // Down to a fiftieth, which keeps a body in the tail, and then out without a click.
  voice.volume
    .exponentialRampToValueAtTime(peak / 50, start + length)
    .linearRampToValueAtTime(0, start + length + 0.01);
  voice.stop(start + length + 0.01);
}

/** The way to the loudspeakers. However many sounds overlap, what comes out stays below full scale. */
export function limiter(context: BaseAudioContext): AudioNode {
  const headroom = 4;
  const input = new GainNode(context, { gain: 1 / headroom });
  const curve = Float32Array.from({ length: 1025 }, (_, i) => 0.95 * Math.tanh(headroom * (i / 512 - 1)));
  input.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return input;
}
