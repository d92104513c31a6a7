import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { API, type Period, SCORES } from "../../../core/board-api.ts";
import { dailyChallenge, dayOf } from "../../../core/daily.ts";
import { grouped, scoreText } from "../../../core/format.ts";
import { arcade, type BoardProps } from "../../arcade.ts";
import { dateText, LongList, Picker, Row, useLoaded } from "../../menus/widgets.tsx";
import { me } from "../../storage/profiles.ts";
import { EntryLink } from "./entry-link.tsx";
import { hasServer } from "./presence.ts";
import { fetchBoard, NO_SERVER } from "./server.ts";
import { Unavailable } from "./unavailable.tsx";

const PERIOD_LABELS: Readonly<Record<Period, string>> = {
  all: "All time",
  week: "This week",
  today: "Today",
};
const DAILY = { value: "daily", label: "Daily challenge" };

/** The first ten, and the player's own place if it is further down. */
function TopTen({ path, onRetry }: { path: string; onRetry(): void }): JSX.Element {
  const outcome = useLoaded(() => fetchBoard(path, me.peek()));
  if (!outcome) return <p class="empty">Loading…</p>;
  if ("problem" in outcome) return <Unavailable why={outcome.problem} onRetry={onRetry} />;
  const { top, around, rank } = outcome.value;
  const rows = [...top, ...around.filter((row) => row.rank === rank && rank > top.length)];
  return (
    <LongList items={rows} empty="Nobody is on this board yet. Set the score to beat.">
      {(row) => (
        <Row
          key={row.id}
          label={
            <>
              <span class="figure place">{grouped(row.rank)}</span>
              <bdi>{row.name}</bdi>
              {row.rank === rank && <span class="chip you">You</span>}
            </>
          }
          hint={`Level ${row.level} · ${row.hidden ? "replay hidden until the day ends" : dateText(row.created)}`}
        >
          <strong class="figure">{scoreText(row.score, row.timed)}</strong>
          <EntryLink entry={row} to="Watch" />
          <EntryLink entry={row} to="Race" />
        </Row>
      )}
    </LongList>
  );
}

function Boards({ game, board }: BoardProps): JSX.Element {
  const period = useSignal("all");
  const tries = useSignal(0);
  const outcome = useLoaded(() => dailyChallenge(arcade.catalog, dayOf(Date.now())));
  const daily = outcome && "value" in outcome && outcome.value.game === game ? outcome.value : undefined;
  const periods = Object.entries(PERIOD_LABELS).map(([value, label]) => ({ value, label }));
  const { id } = game.rules;
  const [path, page] =
    daily && period.value === DAILY.value
      ? [API.daily(daily.day), SCORES.daily]
      : [
          `${API.board(id, board)}?period=${period.value}`,
          `${SCORES.game(id)}?${new URLSearchParams({ board, period: period.value })}`,
        ];
  return (
    <>
      <div class="spread">
        <Picker
          label="Period"
          choices={daily ? [...periods, DAILY] : periods}
          value={period.value}
          onPick={(value) => (period.value = value)}
        />
        <a class="button to-site" href={page}>
          Full leaderboard
        </a>
      </div>
      <TopTen key={`${path} ${tries.value}`} path={path} onRetry={() => tries.value++} />
    </>
  );
}

export const ScoresSection = (props: BoardProps): JSX.Element => (
  <section class="tables online" aria-label="Online">
    <h2>Online</h2>
    {hasServer.value === false ? <p class="dim">{NO_SERVER}</p> : <Boards {...props} />}
  </section>
);

export const LobbyLink = (): JSX.Element | null =>
  hasServer.value ? (
    <a class="to-site" href={SCORES.home}>
      Leaderboards
    </a>
  ) : null;
