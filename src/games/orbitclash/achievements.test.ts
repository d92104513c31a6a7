import { expect, test } from "vitest";
import { achievements } from "./achievements.ts";
import { duel, put, THRUST } from "./testing/duel.ts";

/** What Yellow earns from the events that `act` returns. */
function earnedBy(act, options = {}) {
  const match = duel(options);
  const own = act(match).filter((event) => event.seat === 0);
  const tally = {};
  for (const { type } of own) tally[type] = (tally[type] ?? 0) + 1;
  return achievements
    .filter((achievement) => own.some((event) => achievement.earned(event, match.state, tally, 0)))
    .map(({ id }) => id);
}

test("a plain kill earns nothing", () => {
  expect(earnedBy(({ kill, red }) => kill(0, red))).toEqual([]);
});

test("Curve ball takes a shot bent round the planet", () => {
  const act = ({ run, bullet, red }) => {
    const shot = bullet(0, 320, 120, 0.9, 0);
    run(170);
    put(red, shot.x, shot.y + 20);
    return run(20);
  };
  expect(earnedBy(act, { shields: 1 })).toEqual(["curve-ball"]);
});

test("Off the cushion takes a shot from a wall", () => {
  const act = ({ run, bullet }) => {
    bullet(0, 620, 40, 1.5, 0);
    return run(60);
  };
  expect(earnedBy(act, { shields: 1 })).toEqual(["bank-shot"]);
});

test("Kepler takes a whole orbit, and a touch of thrust starts it again", () => {
  const orbit =
    (input) =>
    ({ run, yellow }) => {
      put(yellow, 320, 120, 0.9, 0);
      return [...run(350), ...run(1, input), ...run(400)];
    };
  expect(earnedBy(orbit(0))).toEqual(["full-orbit"]);
  expect(earnedBy(orbit(THRUST))).toEqual([]);
});

test("Close shave takes a pass within 8 px, and living through it", () => {
  const pass =
    (height) =>
    ({ run, yellow }) => {
      put(yellow, 270, 220 - 41 - 8.5 - height, 1, 0);
      return run(120);
    };
  expect([12, 4, -2].map((height) => earnedBy(pass(height), { gravity: 0 }))).toEqual([
    [],
    ["close-shave"],
    [],
  ]);
});

test("Battering ram takes a ram that only the rival dies of", () => {
  const ram =
    (shields) =>
    ({ run, yellow, red }) => {
      put(yellow, red.x - 30, red.y, 1, 0).shields = shields;
      red.shields = 1;
      return run(30);
    };
  expect(earnedBy(ram(2))).toEqual(["battering-ram"]);
  expect(earnedBy(ram(1))).toEqual([]);
});

test("The last word takes a kill from the grave", () => {
  expect(earnedBy(({ crash, kill, yellow, red }) => [...crash(yellow), ...kill(0, red)])).toEqual([
    "last-word",
  ]);
});

test("Trapper takes a kill by a mine", () => {
  const act = ({ state, run, red }) => {
    state.mines.push({ x: red.x, y: red.y, seat: 0, laidAt: 0 });
    return run(60);
  };
  expect(earnedBy(act, { shields: 2 })).toEqual(["trapper"]);
});

test("Clean sheet takes a win with five kills and no loss", () => {
  const win = ({ kill, red, state }) =>
    Array.from({ length: state.options.points }, () => kill(0, red)).flat();
  const afterLoss = (match) => [...match.crash(match.yellow), ...match.run(200), ...win(match)];
  expect(earnedBy(win, { ending: "points", points: 5 })).toEqual(["flawless"]);
  expect(earnedBy(win, { ending: "points", points: 4 })).toEqual([]);
  expect(earnedBy(afterLoss, { ending: "points", points: 5 })).toEqual([]);
});
