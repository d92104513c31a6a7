import { play, seeds } from "../../../core/testing/play.ts";
import { game } from "../index.ts";

/**
 * Three-minute duels between two entrants, each `{ skill, ship }`, who swap seats every time.
 * Gives each one's wins, kills and suicides.
 */
export function series(entrants, duels, options = {}) {
  const totals = entrants.map(() => ({ wins: 0, kills: 0, suicides: 0 }));
  for (const seed of seeds(duels)) {
    const order = seed % 2 ? [0, 1] : [1, 0];
    const [first, second] = order.map((index) => ({ skill: "ace", ship: "dart", ...entrants[index] }));
    const { state, winners } = play(game, [first.skill, second.skill], {
      seed,
      options: { ...options, ending: "timed", minutes: 3, ship1: first.ship, ship2: second.ship },
    });
    for (const [seat, index] of order.entries()) {
      totals[index].wins += Number(winners.includes(seat));
      totals[index].kills += state.ships[seat].kills;
      totals[index].suicides += state.ships[seat].suicides;
    }
  }
  return totals;
}
