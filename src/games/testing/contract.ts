// What the arcade relies on in every game. Each check throws if the game breaks its promise.
import assert from "node:assert/strict";
import { between, chance, seeded } from "../../core/random.ts";
import { readSetup } from "../../core/rules.ts";
import { seatBot } from "../../core/simulate.ts";
import { checksum, copy } from "../../core/state.ts";
import { Timeline } from "../../core/timeline.ts";

const TICKS = 1500;

/** Every mode with its fewest and most seats, every board and every twist. */
export function setupsOf({ rules, twists }) {
  const modes = rules.fields.mode?.choices.map(({ value }) => ({ mode: value })) ?? [{}];
  const crowded = modes.flatMap((options) => {
    const { min, max } = rules.seats(readSetup(rules, { seed: 0, options }).options);
    return [...new Set([min, max])].map((seats) => ({ options, seats }));
  });
  const all = [...crowded, ...[...rules.boards, ...twists].map(({ options }) => ({ options }))];
  const distinct = new Map(
    all.map((given) => [JSON.stringify(readSetup(rules, { seed: 0, ...given })), given]),
  );
  return [...distinct.values()].map((given, seed) => readSetup(rules, { seed: seed + 1, ...given }));
}

/** Bots, with bursts of any 32 bits at all. */
export function record(game, setup) {
  const timeline = new Timeline(game.rules, setup);
  const bots = timeline.tallies.map((_, seat) => seatBot(game, "regular", setup.seed, seat));
  const random = seeded(setup.seed);
  while (timeline.tick < TICKS) {
    const wild = timeline.tick % 300 > 240;
    timeline.advance(
      bots.map((bot, seat) => (wild ? between(random, 0, 2 ** 32) >>> 0 : bot(timeline.state, seat))),
    );
  }
  return timeline;
}

const reversed = (_key, value) =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).reverse())
    : value;

/** A stand-in for the pen or the effects that runs every callback, and rejects a number that is not one. */
function inspector(flags = {}) {
  const inspect = (value) => {
    if (typeof value === "function") value();
    else if (typeof value === "number")
      assert(Number.isFinite(value), "a number that is not finite was drawn");
    else if (typeof value === "string") assert(!/NaN|undefined/.test(value), `"${value}" was drawn`);
    else if (value && typeof value === "object") Object.values(value).forEach(inspect);
  };
  const baked = new Set();
  const calls = [];
  const call =
    (name) =>
    (...values) => {
      calls.push(name);
      const key = name === "sprite" ? values[0] : name === "backdrop" && `${values[0]} ${values[2]?.key}`;
      if (!baked.has(key)) values.forEach(inspect);
      if (key) baked.add(key);
      return 10;
    };
  return new Proxy(
    { calls, calm: false, contrast: false, debug: false, ...flags },
    { get: (own, name) => (name in own ? own[name] : call(name)) },
  );
}

export const CHECKS = {
  "the same inputs give the same states"(game, run) {
    const again = new Timeline(game.rules, run.setup);
    while (again.tick < TICKS) again.advance(run.inputsAt(again.tick));
    assert.equal(checksum(again.state), checksum(run.state));
  },

  "a trip through JSON in mid-run changes nothing, even if it reorders keys"(game, run) {
    let state = game.rules.start(run.setup);
    for (let tick = 0; tick < TICKS; tick++) {
      if (tick % 37 === 0) state = JSON.parse(JSON.stringify(state), reversed);
      game.rules.step(state, run.inputsAt(tick), () => {});
    }
    assert.equal(checksum(state), checksum(run.state));
  },

  "rolling back from a wrong guess and playing again changes nothing"(game, run) {
    const state = game.rules.start(run.setup);
    for (let tick = 0; tick < TICKS; tick++) {
      if (tick % 50 === 0) {
        const guess = copy(state);
        for (let ahead = 0; ahead < 12; ahead++)
          game.rules.step(guess, run.inputsAt((tick + 700) % TICKS), () => {});
      }
      game.rules.step(state, run.inputsAt(tick), () => {});
    }
    assert.equal(checksum(state), checksum(run.state));
  },

  "any inputs leave plain finite JSON, and the result stands once it is over"({ rules }, { setup }) {
    const state = rules.start(setup);
    const random = seeded(setup.seed);
    let inputs = Array.from({ length: setup.seats }, () => 0xffff_ffff);
    let result;
    for (let tick = 0; tick < 2 * TICKS; tick++) {
      inputs = inputs.map((input) => (chance(random, 0.15) ? between(random, 0, 2 ** 32) >>> 0 : input));
      rules.step(state, inputs, checksum);
      if (tick % 25 === 0) checksum(state);
      if (rules.standing(state).over) result ??= copy(rules.standing(state));
    }
    assert.equal(rules.standing(state).scores.length, setup.seats);
    if (result) assert.deepEqual(rules.standing(state), result);
  },

  "drawing, sound, bots and achievements never change the state"(game, run) {
    const timeline = new Timeline(game.rules, run.setup);
    const pens = [inspector(), inspector({ calm: true, contrast: true, debug: true })];
    const effects = inspector({
      sound: (sound) =>
        assert(Object.values(game.sounds).includes(sound), "a sound is missing from game.sounds"),
    });
    const names = timeline.tallies.map(() => "Ada");
    const bots = names.map((_, seat) => seatBot(game, "ace", 1, seat));
    while (timeline.tick < TICKS) {
      const before = timeline.tick % 30 === 0 && copy(timeline.state);
      const inputs = run.inputsAt(timeline.tick);
      const events = [];
      timeline.advance(inputs, (event) => events.push(event));
      const now = timeline.state;
      for (const event of events) {
        game.react(event, effects);
        for (const award of game.achievements)
          timeline.tallies.forEach((tally, seat) => award.earned(event, now, tally, seat));
      }
      if (!before) continue;
      for (const pen of pens) {
        pen.calls.length = 0;
        game.draw(pen, {
          before,
          now,
          blend: 0.4,
          inputs: pen.calm ? inputs : inputs.map(() => null),
          names,
        });
        assert.equal(pen.calls[0], "backdrop", "a frame starts with its backdrop");
      }
      game.stream?.(now, effects);
      effects.loops(
        game.loops(now),
        timeline.tallies.map((tally) => game.figures(tally)),
        game.figures({}),
      );
      bots.forEach((bot, seat) => bot(now, seat));
    }
    assert.equal(checksum(timeline.state), checksum(run.state));
  },
};
