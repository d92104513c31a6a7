import { readSetup } from "../rules.ts";
import { seatBot, simulate } from "../simulate.ts";

/** Bots play a game, one a seat: `play(game, ["ace"], { seed: 3, options: { mode: "remix" }, levels: 1 })`. */
export function play(game, skills, { seed = 1, options = {}, ticks = 36_000, levels = Infinity } = {}) {
  const setup = readSetup(game.rules, { seed, seats: skills.length, options });
  const bots = skills.map((skill, seat) => seatBot(game, skill, seed, seat));
  const events = [];
  const timeline = simulate(game.rules, setup, bots, { ticks, levels }, (event) => events.push(event));
  const count = (type) => events.filter((event) => event.type === type).length;
  return { ...timeline.standing, ticks: timeline.tick, state: timeline.state, timeline, events, count };
}

/** A game to arrange by hand and step: `const { state, run } = table(rules); run(30, FIRE)`. `run` returns the events. */
export function table(rules, { seed = 1, seats = undefined, options = {} } = {}) {
  const setup = readSetup(rules, { seed, seats: seats || undefined, options });
  const state = rules.start({ ...setup, seats: seats ?? setup.seats });
  const run = (ticks, ...inputs) => {
    const events = [];
    const all = Array.from({ length: seats ?? setup.seats }, (_, seat) => inputs[seat] ?? 0);
    for (let i = 0; i < ticks; i++) rules.step(state, all, (event) => events.push(event));
    return events;
  };
  return { state, run };
}

export const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
