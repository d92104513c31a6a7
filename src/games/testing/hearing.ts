import { readSetup } from "../../core/rules.ts";
import { seatBot } from "../../core/simulate.ts";
import { copy } from "../../core/state.ts";
import { named, pictureOf, reactionTo, wordsIn } from "../../core/testing/recorder.ts";

const SIGHTS = ["sparks", "ring", "flash", "label"];
/** Words count as new if they come within about this many ticks of the event. */
const SOON = 10;

/**
 * Bots play some runs, each `[skills, options, ticks]`, for someone who cannot hear. Gives the types of
 * event that sounded, and those of them that ever did so with no sight of their own and no new words.
 */
export function playDeaf(game, runs) {
  const { rules } = game;
  const heard = new Set();
  const unseen = new Set();
  // Figures are left out, since a score changes whatever happens.
  const words = (state) => wordsIn(pictureOf(game, state)).map((text) => text.replace(/[\d,.:]/g, ""));
  for (const [skills, options, ticks] of runs) {
    const state = rules.start(readSetup(rules, { seed: 1, seats: skills.length, options }));
    const bots = skills.map((skill, seat) => seatBot(game, skill, 1, seat));
    let [earlier, lately] = [null, null];
    for (let tick = 0; tick < ticks; tick++) {
      const inputs = bots.map((bot, seat) => bot(state, seat));
      const events = [];
      if (tick > 0 && tick % SOON === 0) [earlier, lately] = [lately, copy(state)];
      rules.step(state, inputs, (event) => events.push(event));
      for (const event of events) {
        const calls = reactionTo(game, event);
        if (named(calls, "sound").length === 0) continue;
        heard.add(event.type);
        if (unseen.has(event.type) || calls.some(([name]) => SIGHTS.includes(name))) continue;
        const soon = copy(state);
        for (let ahead = 0; ahead < SOON; ahead++) rules.step(soon, inputs, () => {});
        const old = earlier ? words(earlier) : [];
        if (words(soon).every((text) => old.includes(text))) unseen.add(event.type);
      }
    }
  }
  return { heard: [...heard], unseen: [...unseen].sort((a, b) => a.localeCompare(b)) };
}
