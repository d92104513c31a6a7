import { expect, test } from "vitest";
import { SKILLS } from "../../../core/game.ts";
import { ofType } from "../../../core/testing/events.ts";
import { play } from "../../../core/testing/play.ts";
import { game } from "../index.ts";
import { ARENAS } from "../rules/arenas.ts";
import { launch } from "../rules/cannon.ts";
import { duel, FIRE, put } from "../testing/duel.ts";
import { series } from "../testing/series.ts";
import { findShot, leadAngle } from "./gunnery.ts";

/** Yellow's AI plays for a while, with `mask` taken off its input. */
function fly({ state, run }, skill, ticks, mask = 0) {
  const bot = game.bot(skill, 1);
  return Array.from({ length: ticks }, () => run(1, bot(state, 0) & ~mask)).flat();
}

test("it leads its shot and allows for gravity, where aiming straight or merely ahead would miss", () => {
  const hits = (aim) => {
    const { state, run, yellow, red, bullet } = duel({ preset: "quick" });
    put(yellow, 130, 140);
    put(red, 500, 150, 0, -0.6);
    const { x, y, vx, vy } = launch(state, yellow, "plain", aim(state, yellow, red));
    bullet(0, x, y, vx, vy);
    return ofType(run(108), "hit").length;
  };
  const straight = (_, from, to) => Math.atan2(to.y - from.y, to.x - from.x);
  const solved = (...sight) => findShot(...sight, [findShot(...sight, [straight(...sight)]).angle]).angle;
  expect([straight, leadAngle, solved].map(hits)).toEqual([0, 0, 1]);
});

test.each(SKILLS)("the %s pulls out of a dive at the planet", (skill) => {
  const dive = (pilot) => {
    const match = duel();
    put(match.yellow, 90, 220, 0.5, 0);
    return ofType(fly(match, pilot, 400), "suicide").length;
  };
  expect([dive("idle"), dive(skill)]).toEqual([1, 0]);
});

test("the ace gets out of a bullet's way", () => {
  const shieldsOf = (pilot) => {
    const match = duel({ preset: "quick" });
    put(match.yellow, 60, 30, 0, 0, Math.PI);
    match.bullet(1, 260, 30, -3.9, 0);
    fly(match, pilot, 60, FIRE);
    return match.yellow.shields;
  };
  expect([shieldsOf("idle"), shieldsOf("ace")]).toEqual([4, 5]);
});

test("even the novice hunts down a ship that sits still", () => {
  expect(play(game, ["novice", "idle"], { ticks: 7200 }).count("kill")).toBeGreaterThan(0);
});

test("the ace routs the regular", () => {
  const [ace, regular] = series([{ skill: "ace" }, { skill: "regular" }], 2);
  expect(ace.kills).toBeGreaterThan(1.5 * regular.kills);
});

test.each(Object.keys(ARENAS))(
  "four AIs finish a match in %s, using power-ups and seldom crashing",
  (arena) => {
    const match = play(game, ["ace", "expert", "ace", "expert"], { options: { mode: "remix", arena } });
    expect(match.winners).toHaveLength(1);
    expect(match.count("power-up")).toBeGreaterThan(1);
    expect(match.count("suicide")).toBeLessThan(match.count("kill") / 4);
  },
);

test("a team of aces beats a team of novices", () => {
  const options = { mode: "remix", teams: true };
  expect(play(game, ["novice", "novice", "ace", "ace"], { options }).winners).toEqual([2, 3]);
});
