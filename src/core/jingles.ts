// The short runs of notes that the games have in common.
import { type Sound, tune, type Wave } from "./sound.ts";

/** Notes that tell of something in play, so they follow the effects' volume rather than the music's. */
export const chime = (notes: string, beat = 0.055, wave: Wave = "triangle", volume = 0.2): Sound =>
  tune(notes, beat, { wave, volume, lowpass: 3000 }).map((tone) => ({ ...tone, music: false }));

export const LEAD = { wave: "square", volume: 0.11, lowpass: 2400 } as const;

/** A melody over a bass line, whose notes are twice as long. */
export const duet = (lead: string, bass: string, beat: number): Sound => [
  ...tune(lead, beat, LEAD),
  ...tune(bass, 2 * beat, { wave: "triangle", volume: 0.2 }),
];

const PENTATONIC = [0, 2, 4, 7, 9];

/** How much higher `step` is than step 0, on a scale in which any run of steps makes a tune. */
export const pitchOf = (step: number): number => 2 ** (Math.floor(step / 5) + PENTATONIC.at(step % 5)! / 12);
