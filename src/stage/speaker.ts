import { clamp } from "../core/geometry.ts";
import type { Loop, Sound } from "../core/sound.ts";
import { duration, limiter, playTone, startVoice, type Voice } from "./synth.ts";

export interface Volumes {
  effects: number;
  music: number;
}

interface Desk {
  context: AudioContext;
  effects: GainNode;
  music: GainNode;
}

/** How far to one side a sound at the field's edge is heard. */
const WIDEST_PAN = 0.7;
const PITCH_VARIATION = 0.03;
/** In seconds. Two of one sound this close would only be louder. */
const SAME_MOMENT = 0.03;
const MOST_SOUNDS = 20;
const GLIDE = 0.03;
/** A running context costs CPU even when it is silent. */
const SLEEP_AFTER_MS = 4000;

/** The page's sound. With no audio, or before the first gesture, it is silent and harmless. */
export class Speaker {
  #desk: Desk | undefined;
  #volumes: Volumes = { effects: 1, music: 1 };
  #asleep = false;
  #sleepTimer: ReturnType<typeof setTimeout> | undefined;
  #playing: { sound: Sound; start: number; end: number }[] = [];
  readonly #loops = new Map<string, Voice & { pan: AudioParam; last: Loop }>();

  /** Call on every gesture: browsers block or interrupt audio, and only a gesture brings it back. */
  wake(): void {
    try {
      this.#desk ??= this.#build();
    } catch {
      return;
    }
    this.#asleep = false;
    this.#desk.context.resume().catch(() => {});
    this.#sleepLater(0);
  }

  set volumes(volumes: Volumes) {
    this.#volumes = volumes;
    if (!this.#desk) return;
    // Squared, so that half way sounds about half as loud.
    this.#desk.effects.gain.value = volumes.effects ** 2;
    this.#desk.music.gain.value = volumes.music ** 2;
  }

  /** `side` runs from -1 at the left to 1 at the right. */
  play(sound: Sound, { side = 0, pitch = 1, volume = 1 } = {}): void {
    const desk = this.#ready();
    if (!desk) return;
    const now = desk.context.currentTime;
    this.#playing = this.#playing.filter(({ end }) => end > now);
    const crowded = this.#playing.length >= MOST_SOUNDS && !sound[0]?.music;
    if (crowded || this.#playing.some((other) => other.sound === sound && now - other.start < SAME_MOMENT))
      return;
    this.#playing.push({ sound, start: now, end: now + duration(sound) });

    const panner = this.#panner(desk.effects, side);
    const varied = pitch * (1 + PITCH_VARIATION * (2 * Math.random() - 1));
    for (const tone of sound)
      playTone(tone.music ? desk.music : panner, tone, now, tone.music ? pitch : varied, volume);
    this.#sleepLater(duration(sound));
  }

  /** Makes these the sounds that last, in a field `width` wide. */
  sustain(loops: readonly Loop[], width: number): void {
    const desk = loops.length > 0 ? this.#ready() : this.#desk;
    if (!desk) return;
    const now = desk.context.currentTime;
    for (const [name, voice] of this.#loops) {
      if (loops.some((loop) => loop.name === name)) continue;
      voice.volume.setTargetAtTime(0, now, GLIDE);
      voice.stop(now + 6 * GLIDE);
      this.#loops.delete(name);
      this.#sleepLater(0);
    }
    for (const loop of loops) {
      let voice = this.#loops.get(loop.name);
      if (!voice) {
        const panner = this.#panner(desk.effects, 0);
        voice = { ...startVoice(panner, loop, now), pan: panner.pan, last: { ...loop, volume: 0 } };
        this.#loops.set(loop.name, voice);
      }
      if (loop.volume !== voice.last.volume) voice.volume.setTargetAtTime(loop.volume, now, GLIDE);
      if (loop.pitch !== voice.last.pitch) voice.pitch.setTargetAtTime(loop.pitch, now, GLIDE);
      if (loop.x !== undefined) voice.pan.value = WIDEST_PAN * clamp((2 * loop.x) / width - 1, -1, 1);
      voice.last = loop;
    }
  }

  #build(): Desk {
    const context = new AudioContext();
    const out = limiter(context);
    const bus = (volume: number): GainNode => {
      const node = new GainNode(context, { gain: volume ** 2 });
      node.connect(out);
      return node;
    };
    return { context, effects: bus(this.#volumes.effects), music: bus(this.#volumes.music) };
  }

  #panner(out: AudioNode, side: number): StereoPannerNode {
    const panner = new StereoPannerNode(out.context, { pan: WIDEST_PAN * clamp(side, -1, 1) });
    panner.connect(out);
    return panner;
  }

  #ready(): Desk | undefined {
    if (this.#volumes.effects === 0 && this.#volumes.music === 0) return undefined;
    if (this.#asleep) this.wake();
    return this.#desk;
  }

  #sleepLater(busySeconds: number): void {
    clearTimeout(this.#sleepTimer);
    const now = this.#desk?.context.currentTime ?? 0;
    const wait = Math.max(busySeconds, ...this.#playing.map(({ end }) => end - now));
    this.#sleepTimer = setTimeout(
      () => {
        if (this.#loops.size > 0) return;
        this.#asleep = true;
        this.#desk?.context.suspend().catch(() => {});
      },
      1000 * wait + SLEEP_AFTER_MS,
    );
  }
}
