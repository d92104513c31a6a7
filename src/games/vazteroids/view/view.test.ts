import { expect, test } from "vitest";
import { COLOUR } from "../../../core/palette.ts";
import { table } from "../../../core/testing/play.ts";
import { distinct, named, pictureOf, reactionTo, shapeOf, streamOf } from "../../../core/testing/recorder.ts";
import { playDeaf } from "../../testing/hearing.ts";
import { game } from "../index.ts";
import { THRUST } from "../rules/input.ts";
import { PICKUPS } from "../rules/state.ts";
import { TARGETS } from "../rules/tuning.ts";
import { arena } from "../testing/arena.ts";

const picture = (state, blend = 1) => pictureOf(game, state, { blend });
const reaction = (event) => reactionTo(game, { x: 99, y: 99, vx: 0, vy: 0, ...event });
const KINDS = Object.keys(TARGETS);

test("SCORE, LEVEL and SHIPS run along the bottom of an 800 by 600 field", () => {
  const words = named(picture(arena().state), "text").filter(
    ([, text, , y]) => /[A-Z]/.test(text) && y > 575,
  );
  expect(words.map(([, text]) => text)).toEqual(["SCORE", "LEVEL", "SHIPS"]);
  expect(game.about).toMatchObject({ width: 800, height: 600 });
});

test.each([
  ["large", COLOUR.green],
  ["medium", COLOUR.blue],
  ["small", COLOUR.red],
])("a %s rock is %s", (kind, stroke) => {
  const { state, put } = arena({ lastRocks: true });
  put(kind, 200, 200);
  expect(named(picture(state), "polygon")[0][2]).toMatchObject({ stroke });
});

test("a rock in a corner is drawn in all four, and a wrap is never blended across the field", () => {
  const { state, put, run } = arena({ lastRocks: true });
  put("large", 774, 30, { vx: 2 });
  run(1);
  const places = named(picture(state, 0.25), "at").map(([, x, y]) => [x, y]);
  expect(places).toEqual(
    expect.arrayContaining([
      [24.5, 30],
      [774.5, 30],
      [24.5, 580],
      [774.5, 580],
    ]),
  );
});

test("thrust leaves exhaust and roars", () => {
  const { state, run } = arena();
  const signs = () => [streamOf(game, state).length > 0, game.loops(state).length];
  expect(signs()).toEqual([false, 0]);
  run(1, THRUST);
  expect(signs()).toEqual([true, 1]);
});

test("everything explodes in particles, with a sound of its own", () => {
  const wrecks = [...KINDS.map((kind) => reaction({ type: "smash", kind })), reaction({ type: "life-lost" })];
  for (const calls of wrecks) expect(named(calls, "sparks")).not.toEqual([]);
  expect(distinct(wrecks.map((calls) => named(calls, "sound")[0][1]))).toBe(KINDS.length + 1);
  expect(game.about.particles).toBe(2000);
});

test("each pick-up has its own sound, and says its name", () => {
  const catches = PICKUPS.map((kind) => reaction({ type: "pick-up", kind }));
  expect(distinct(catches.map((calls) => named(calls, "sound")[0][1]))).toBe(PICKUPS.length);
  expect(catches.map((calls) => named(calls, "label")[0][4].toLowerCase())).toEqual(PICKUPS);
});

test("every rock, enemy and pick-up can be told from the others without colour", () => {
  const scenes = [
    ...KINDS.map((kind) => (scene) => scene.put(kind, 200, 200)),
    ...PICKUPS.map((kind) => (scene) => scene.state.pickups.push({ ...scene.ship, kind, life: 500 })),
  ];
  const shapes = scenes.map((arrange) => {
    const scene = arena();
    arrange(scene);
    return shapeOf(picture(scene.state));
  });
  expect(distinct(shapes)).toBe(scenes.length);
});

test("so can an angry mothership from a calm one, even without its gauge", () => {
  const { state, put } = arena({ mode: "remix" });
  const mothership = put("mothership", 200, 200);
  const looks = [28, 14].map((armour) => {
    mothership.armour = armour;
    return shapeOf(named(picture(state), "circle"));
  });
  expect(distinct(looks)).toBe(2);
});

test("whatever sounds also shows, but for the pulse, which is music, and a wave, which is its rocks", () => {
  const { heard, unseen } = playDeaf(game, [
    [["regular"], { mode: "remix", level: 4, ships: 2 }, 9000],
    [["idle"], { ships: 1 }, 3000],
  ]);
  expect(heard).toContain("multiplier-down");
  expect(unseen).toEqual(["pulse", "wave"]);
});

test("the two UFOs have different sirens, which are silent in the demo", () => {
  const siren = (kind) => {
    const { state, park } = arena();
    park(kind, 200, 200);
    return game.loops(state)[0].pitch;
  };
  expect(siren("scout")).toBeGreaterThan(siren("saucer"));
  const { state, run } = table(game.rules, { seats: 0 });
  while (state.foes.length === 0) run(1);
  run(40);
  expect([state.foes.length, game.loops(state)]).toEqual([1, []]);
});

test("the title has the score table and PhilVaz's credit", () => {
  expect(game.about.scoring.map(({ points }) => points)).toEqual([
    "10",
    "25",
    "50",
    "100",
    "500",
    "every 5,000",
  ]);
  expect(game.about.credit).toMatch(/PhilVaz.*2003/);
});
