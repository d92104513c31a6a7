// Sounds as data. The stage synthesizes them.

export type Wave = "sine" | "triangle" | "square" | "sawtooth" | "noise";

interface Voice {
  wave: Wave;
  /** In Hz. For noise, where its low-pass filter cuts. */
  pitch: number;
  /** 0 to 1. About 0.15 suits a shot and 0.5 a large explosion; keep a sound's overlapping tones under 1 in all. */
  volume: number;
  /** In Hz. Softens a square or a sawtooth. */
  lowpass?: number;
  /** Swings the pitch by `depth` Hz, `rate` times a second. */
  wobble?: { rate: number; depth: number };
}

/** Times are in seconds. A tone rises over `attack`, stays for `hold`, and dies away by `length`. */
export interface Tone extends Voice {
  length: number;
  at?: number;
  attack?: number;
  hold?: number;
  /** The pitch at the end. */
  slideTo?: number;
  /** Follows the music volume, and is never varied in pitch. */
  music?: boolean;
}

export type Sound = readonly Tone[];

/** A tone that slides from one pitch to another. */
export const slide = (
  wave: Wave,
  pitch: number,
  slideTo: number,
  length: number,
  volume: number,
  more?: Partial<Tone>,
): Tone => ({ wave, pitch, slideTo, length, volume, ...more });

/** A sound that lasts for as long as `loops(state)` lists its name. Pitch, volume and place may change. */
export interface Loop extends Voice {
  name: string;
  /** Where in the field it comes from. */
  x?: number;
}

/**
 * Notes such as "C4 F#4 Bb3", one a beat. A "-" holds the last for another beat and a "." rests.
 * For harmony, spread several tunes into one sound.
 */
export function tune(notes: string, beat: number, voice: Omit<Voice, "pitch">): Sound {
  const tones: Tone[] = [];
  for (const [index, note] of notes.trim().split(/\s+/).entries()) {
    const last = tones.at(-1);
    if (note === "-" && last) {
      last.length += beat;
      last.hold = last.length / 2;
    } else if (note !== ".") {
      const accidental = note[1] === "#" ? 1 : note[1] === "b" ? -1 : 0;
      const semitones = "C D EF G A B".indexOf(note[0]!) + accidental + 12 * Number(note.at(-1)) - 57;
      tones.push({
        ...voice,
        pitch: 440 * 2 ** (semitones / 12),
        at: index * beat,
        length: beat * 1.4,
        hold: beat / 2,
        music: true,
      });
    }
  }
  return tones;
}
