import { DELAY_TICKS, Rollback, WINDOW_TICKS } from "../../src/core/rollback.ts";
import { readSetup } from "../../src/core/rules.ts";
import { seatBot, simulate } from "../../src/core/simulate.ts";
import { Timeline } from "../../src/core/timeline.ts";
import { game } from "../../src/games/orbitclash/index.ts";

const ignore = () => {};

/** Plays a match in its first seat, hearing of each tick as late as may be. Gives the time of every step that rolled back. */
window.timeRollbacks = ({ bots: skills, seed, options, ticks }) => {
  const { rules } = game;
  const setup = readSetup(rules, { seed, seats: skills.length, options });
  const match = simulate(
    rules,
    setup,
    skills.map((skill, seat) => seatBot(game, skill, seed, seat)),
    { ticks },
  );
  const rollback = new Rollback(new Timeline(rules, setup), 0, ignore);
  const times = [];
  while (rollback.tick < match.length) {
    if (rollback.tick - rollback.known === WINDOW_TICKS) rollback.receive(match.inputsAt(rollback.known));
    const [{ rollbacks }, began] = [rollback.counts, performance.now()];
    rollback.step(match.inputsAt(Math.min(match.length - 1, rollback.tick + DELAY_TICKS))[0], ignore);
    if (rollback.counts.rollbacks > rollbacks) times.push(performance.now() - began);
  }
  return times;
};
