import { expect, test } from "vitest";
import { COLOUR } from "../../../core/palette.ts";
import { ofType, runUntil } from "../../../core/testing/events.ts";
import { table } from "../../../core/testing/play.ts";
import {
  distinct,
  named,
  pictureOf,
  reactionTo,
  shapeOf,
  streamOf,
  wordsIn,
} from "../../../core/testing/recorder.ts";
import { playDeaf } from "../../testing/hearing.ts";
import { game } from "../index.ts";
import { ARENAS } from "../rules/arenas.ts";
import { POWERS } from "../rules/state.ts";
import { duel, FIRE, put, REVERSE, THRUST } from "../testing/duel.ts";
import { POWER_LOOKS } from "./powers.ts";

const picture = (state, inputs = [null, null]) =>
  pictureOf(game, state, { inputs, names: ["Ada", "Bartholomew"] });
const words = (state) => wordsIn(picture(state));
const answer = (event) => reactionTo(game, event);
const streamed = (state) => streamOf(game, state);

test("the title asks for the spacebar", () => {
  expect(words(table(game.rules, { seats: 0 }).state)).toEqual(["PRESS THE SPACEBAR TO BEGIN"]);
});

test("a yellow ship and a red one fly among stars, on a field of 640 by 480 whose last 40 px are the info bar", () => {
  const calls = picture(duel().state);
  expect(game.about).toMatchObject({ width: 640, height: 480 });
  expect(named(calls, "rect").map((call) => call.slice(1, 5))).toContainEqual([0, 440, 640, 40]);
  expect(named(calls, "polygon").flatMap(([, , ink]) => ink.stroke ?? [])).toEqual([COLOUR.gold, COLOUR.red]);
  expect(named(calls, "circle").filter(([, , , radius]) => radius < 1.2).length).toBeGreaterThan(100);
});

test("a shield flares on the side that is hit", () => {
  const { state, run, red, bullet } = duel();
  bullet(0, red.x, red.y + 30, 0, -1.5);
  runUntil(run, "hit");
  const [[, , , , from, to]] = named(picture(state), "arc").filter((call) => call[6].stroke === COLOUR.white);
  expect((from + to) / 2).toBeCloseTo(Math.PI / 2);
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
    named(picture(state), "rect").filter((call) => call[4] === height && call[5].fill === fill);
  expect(cells(7, "#ffd23e")).toHaveLength(4);
  expect(cells(3.5, "#eef1ff")).toHaveLength(7 + 10);
});

test("the halo marks the reach of gravity, and can be turned off", () => {
  const hasHalo = (options) => named(picture(duel(options).state), "circle").some((call) => call[3] === 176);
  expect([hasHalo({}), hasHalo({ halo: false })]).toEqual([true, false]);
});

test("the fall line follows the path that a person's ship then takes, and can be turned off", () => {
  const dots = (state, inputs) => named(picture(state, inputs), "circle").filter((call) => call[3] === 1);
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
    return { marks: named(picture(state), "path").length, smokes: streamed(state).length > 0 };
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
  const answers = types.map((type) => answer(ofType(events, type)[0]));
  expect(new Set(answers.map((log) => named(log, "sound")[0][1])).size).toBe(types.length);
  for (const log of answers)
    expect(named(log, "sparks").length + named(log, "ring").length).toBeGreaterThan(0);
});

test("every power-up has its own icon, colour and sound, and says its name", () => {
  const answers = POWERS.map((power) => answer({ type: "power-up", seat: 0, x: 0, y: 0, power }));
  expect(distinct(POWERS.map((power) => POWER_LOOKS[power].icon))).toBe(6);
  expect(distinct(POWERS.map((power) => POWER_LOOKS[power].colour))).toBe(6);
  expect(distinct(answers.map((log) => named(log, "sound")[0][1]))).toBe(6);
  expect(answers.map((log) => named(log, "label")[0][4].toLowerCase())).toEqual(POWERS);
});

test("whose ship, bullet or mine it is, and each kind of shot and arena, can be told without colour", () => {
  const remix = (arena = "planet") =>
    duel({ mode: "remix", arena, ship2: "dart", ship3: "dart", ship4: "dart" }, 4);
  const looks = (variants, arrange) =>
    distinct(
      variants.map((variant) => {
        const match = remix();
        arrange(match, variant);
        // The info bar is drawn last, and would give the answer away.
        const calls = picture(match.state);
        return shapeOf(
          calls.slice(
            0,
            calls.findLastIndex(([name, , y]) => name === "rect" && y === 440),
          ),
        );
      }),
    );
  const seats = [0, 1, 2, 3];
  const alone = ({ state }, seat) => {
    for (const ship of state.ships) put(ship, 99, 99).alive = ship.seat === seat;
  };
  expect(looks(seats, alone)).toBe(4);
  expect(looks(seats, ({ bullet }, seat) => bullet(seat, 99, 99, 1, 0))).toBe(4);
  expect(looks(seats, ({ state }, seat) => state.mines.push({ x: 99, y: 99, seat, laidAt: 0 }))).toBe(4);
  expect(
    looks(["plain", "pellet", "homing", "lance"], ({ bullet }, kind) => bullet(0, 99, 99, 1, 0, { kind })),
  ).toBe(4);
  expect(
    distinct(Object.keys(ARENAS).map((arena) => shapeOf(named(picture(remix(arena).state), "circle")))),
  ).toBe(5);
});

test("whatever sounds also shows: the countdown on the clock", () => {
  const runs = [
    [
      ["ace", "expert", "regular", "novice"],
      { mode: "remix", arena: "belt", ending: "timed", minutes: 1 },
      3700,
    ],
    [["ace", "novice"], { preset: "party", points: 3 }, 3000],
  ];
  expect(playDeaf(game, runs).unseen).toEqual(["countdown"]);
  const { state, run } = duel({ ending: "timed", minutes: 1 });
  run(57 * 60);
  expect(words(state)).toContain("0:03");
});
