import { expect, test } from "vitest";
import { table } from "../../../core/testing/play.ts";
import { game } from "../index.ts";
import { POWERS } from "../rules/state.ts";
import { duel, FIRE, only, put, REVERSE, THRUST } from "../testing/duel.ts";
import { POWER_LOOKS } from "./powers.ts";

/** Every call that `use` makes on a pen or on effects, as `[name, ...arguments]`. */
function calls(use) {
  const log = [];
  const record =
    (name) =>
    (...given) => {
      log.push([name, ...given]);
      for (const paint of given) if (typeof paint === "function") paint();
      return 0;
    };
  use(
    new Proxy(
      {},
      { get: (_, name) => (["calm", "contrast", "debug"].includes(name) ? false : record(name)) },
    ),
  );
  return log;
}

const picture = (state, inputs = [null, null]) =>
  calls((pen) =>
    game.draw(pen, { before: state, now: state, blend: 1, inputs, names: ["Ada", "Bartholomew"] }),
  );
const named = (name, log) => log.filter(([called]) => called === name);
const words = (state) => named("text", picture(state)).map(([, text]) => text);
const answer = (event) => calls((effects) => game.react(event, effects));
const streamed = (state) => calls((effects) => game.stream(state, effects));

test("the title asks for the spacebar", () => {
  expect(words(table(game.rules, { seats: 0 }).state)).toEqual(["PRESS THE SPACEBAR TO BEGIN"]);
});

test("the score cards show names, kills, defeats, suicides, shields and bullets left", () => {
  const { state, run, yellow, red, kill, crash, shoot } = duel();
  kill(0, red);
  crash(red);
  shoot(1, yellow);
  run(20, FIRE);
  expect(words(state)).toEqual(
    expect.arrayContaining([
      "ADA",
      "BARTHOLO.",
      "KILLS 1   DEFEATS 0   SUICIDES 0",
      "KILLS 0   DEFEATS 1   SUICIDES 1",
      "2 : 0",
    ]),
  );
  const cells = (height, fill) =>
    named("rect", picture(state)).filter((call) => call[4] === height && call[5].fill === fill);
  expect(cells(7, "#ffd23e")).toHaveLength(4);
  expect(cells(3.5, "#eef1ff")).toHaveLength(7 + 10);
});

test("the halo marks the reach of gravity, and can be turned off", () => {
  const hasHalo = (options) => named("circle", picture(duel(options).state)).some((call) => call[3] === 176);
  expect([hasHalo({}), hasHalo({ halo: false })]).toEqual([true, false]);
});

test("the fall line follows the path that a person's ship then takes, and can be turned off", () => {
  const dots = (state, inputs) => named("circle", picture(state, inputs)).filter((call) => call[3] === 1);
  const { state, run, yellow } = duel();
  put(yellow, 200, 220, 0.1, 0.75);
  expect(dots(state, [null, null])).toEqual([]);
  expect(dots(duel({ fallLine: false }).state, [0, 0])).toEqual([]);

  const line = dots(state, [0, null]);
  const path = Array.from({ length: 260 }, () => {
    run(1);
    return { ...yellow };
  });
  expect(line.length).toBeGreaterThan(30);
  for (const [, x, y] of line)
    expect(Math.min(...path.map((at) => Math.hypot(at.x - x, at.y - y)))).toBeLessThan(2);
});

test("each thruster has a cone of exhaust and a sound", () => {
  const { state, run } = duel();
  expect([streamed(state), game.loops(state)]).toEqual([[], []]);
  run(1, THRUST, REVERSE);
  expect(streamed(state).map((call) => call[4].angle)).toEqual([Math.PI, 0]);
  expect(game.loops(state)).toHaveLength(2);
});

test("a hull scars, and then smokes, as its shields fall", () => {
  const { state, yellow } = duel();
  const looks = [5, 4, 2].map((shields) => {
    yellow.shields = shields;
    return { marks: named("path", picture(state)).length, smokes: streamed(state).length > 0 };
  });
  expect(looks.map((look) => look.smokes)).toEqual([false, false, true]);
  expect(looks[1].marks).toBeGreaterThan(looks[0].marks);
  expect(looks[2].marks).toBeGreaterThan(looks[1].marks);
});

test("a shot, a dry click, a bounce, a hit, a ram, a warp-in and an explosion each sound different, and show", () => {
  const { run, yellow, red } = duel({ shields: 1, bullets: 1 });
  put(yellow, 60, 20, 0, -1, Math.PI);
  const events = run(30, FIRE);
  put(red, yellow.x + 5, yellow.y);
  events.push(...run(1));
  const types = ["fire", "dry-fire", "bounce", "shield-lost", "ram", "warp-in", "life-lost"];
  const answers = types.map((type) => answer(only(type, events)[0]));
  expect(new Set(answers.map((log) => named("sound", log)[0][1])).size).toBe(types.length);
  for (const log of answers)
    expect(named("sparks", log).length + named("ring", log).length).toBeGreaterThan(0);
});

test("every power-up has its own icon, colour and sound, and says its name", () => {
  const answers = POWERS.map((power) => answer({ type: "power-up", seat: 0, x: 0, y: 0, power }));
  const distinct = (values) => new Set(values).size;
  expect(distinct(POWERS.map((power) => POWER_LOOKS[power].icon))).toBe(6);
  expect(distinct(POWERS.map((power) => POWER_LOOKS[power].colour))).toBe(6);
  expect(distinct(answers.map((log) => JSON.stringify(named("sound", log)[0][1])))).toBe(6);
  expect(answers.map((log) => named("label", log)[0][4].toLowerCase())).toEqual(POWERS);
});
