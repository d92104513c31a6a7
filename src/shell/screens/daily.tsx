import type { JSX } from "preact";
import { DAY_MS, dailyChallenge, dayOf } from "../../core/daily.ts";
import { arcade } from "../arcade.ts";
import { today } from "../files.ts";
import { useLoaded } from "../menus/widgets.tsx";
import { address } from "../routes.ts";
import { me } from "../storage/profiles.ts";
import type { RunRecord } from "../storage/runs.ts";
import { newestFirst, runScoreText } from "../storage/standings.ts";

/** Days in a row with a finished challenge. Today's can still be played, so missing it breaks nothing yet. */
function streak(finished: readonly RunRecord[], now: number): number {
  const days = new Set(finished.map((run) => run.daily));
  const start = days.has(today(now)) ? now : now - DAY_MS;
  let count = 0;
  while (days.has(today(start - count * DAY_MS))) count++;
  return count;
}

export function DailyBar(): JSX.Element {
  const now = Date.now();
  const outcome = useLoaded(() => dailyChallenge(arcade.catalog, dayOf(now)));
  if (!outcome || !("value" in outcome)) return <span class="daily" />;
  const { game, twist } = outcome.value;
  const mine = newestFirst.value.filter((run) => run.daily && run.lineup[0] === me.value);
  const first = mine.findLast((run) => run.daily === today(now));
  const days = streak(
    mine.filter((run) => run.finished),
    now,
  );
  const open = first && !first.finished && first.kept;
  const state = open
    ? "Continue your run."
    : first
      ? `You scored ${runScoreText(first)}.`
      : "The same game for everyone today.";
  return (
    <a class="daily" href={address(`${game.rules.id}/play`, open ? { run: first.id } : { daily: "today" })}>
      <b>Daily</b>
      <span>
        {game.about.title}: {twist.title}.{" "}
        <span class="dim">
          {state}
          {days > 0 && ` ${days}-day streak.`}
        </span>
      </span>
    </a>
  );
}
