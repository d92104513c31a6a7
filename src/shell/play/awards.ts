import type { Game } from "../../core/game.ts";
import type { GameEvent } from "../../core/rules.ts";
import type { Timeline } from "../../core/timeline.ts";
import { notify } from "../notices.tsx";
import { isBot } from "../storage/profiles.ts";
import type { RunRecord } from "../storage/runs.ts";
import { lifetime } from "../storage/standings.ts";

/** A slowed game earns them, since some people need it. A rewound one or a home-made level does not. */
const earns = ({ practice, setup }: RunRecord): boolean =>
  (practice === null || practice === "slowed" || practice === "raced") && !setup.options.custom;

/** The run's achievements by seat, if this tick's events added to them. Tells the player of any that are new to them. */
export function newAwards(
  game: Game,
  record: RunRecord,
  timeline: Timeline,
  events: readonly GameEvent[],
): string[][] | undefined {
  if (events.length === 0 || !earns(record)) return undefined;
  let added = false;
  const awards = record.lineup.map((sitter, seat) => {
    const had = record.awards[seat] ?? [];
    const own = isBot(sitter) ? [] : events.filter((event) => (event.seat ?? seat) === seat);
    const won = game.achievements.filter(
      (award) =>
        !had.includes(award.id) &&
        own.some((event) => award.earned(event, timeline.state, timeline.tallies[seat] ?? {}, seat)),
    );
    for (const { id, title } of won) {
      added = true;
      if (!lifetime(record.game, sitter).awards.has(id)) notify(`★ ${record.names[seat]} earned “${title}”`);
    }
    return [...had, ...won.map(({ id }) => id)];
  });
  return added ? awards : undefined;
}
