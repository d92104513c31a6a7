import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { API, type Entry, OwnEntries } from "../../../core/board-api.ts";
import { scoreText } from "../../../core/format.ts";
import { allGames, type Game } from "../../../core/game.ts";
import { arcade } from "../../arcade.ts";
import { focused, focusMain } from "../../menus/focus.ts";
import { confirm, Panel } from "../../menus/panel.tsx";
import { dateText, LongList, Row, useLoaded } from "../../menus/widgets.tsx";
import { complain } from "../../notices.tsx";
import { EntryLink } from "./entry-link.tsx";
import { call, callFor } from "./server.ts";
import { Unavailable } from "./unavailable.tsx";

function describe({ game: id, board }: Entry, games: readonly Game[]): string {
  const game = games.find(({ rules }) => rules.id === id);
  const mode =
    board === null ? "daily challenge" : game?.rules.boards.find((known) => known.id === board)?.label;
  return `${game?.about.title ?? id}, ${mode ?? board}`;
}

interface PageProps {
  token: string;
  page: number;
  /** Loads a page, which may be this one again. */
  turnTo(page: number): void;
}

function Page({ token, page, turnTo }: PageProps): JSX.Element {
  const outcome = useLoaded(() =>
    Promise.all([callFor(OwnEntries, `${API.ownEntries}?page=${page}`, { token }), allGames(arcade.catalog)]),
  );
  // The button that led here has gone.
  useLayoutEffect(() => {
    if (outcome && !focused()) focusMain();
  }, [outcome]);
  if (!outcome) return <p class="empty">Loading…</p>;
  if ("problem" in outcome) return <Unavailable why={outcome.problem} onRetry={() => turnTo(page)} />;
  const [{ entries, more }, games] = outcome.value;
  const remove = (entry: Entry): void =>
    confirm(
      `Remove ${scoreText(entry.score, entry.timed)}?`,
      "It leaves the leaderboard for good, with its replay. Your own high scores keep it.",
      {
        Remove: () =>
          void call(API.entry(entry.id), { method: "DELETE", token }).then(() => turnTo(page), complain),
      },
    );
  return (
    <>
      <LongList
        items={entries}
        empty={page === 1 ? "You have no runs on the leaderboards." : "There are no more."}
      >
        {(entry) => (
          <Row key={entry.id} label={describe(entry, games)} hint={dateText(entry.created)}>
            <strong class="figure">{scoreText(entry.score, entry.timed)}</strong>
            <EntryLink entry={entry} to="Watch" />
            <button onClick={() => remove(entry)}>Remove</button>
          </Row>
        )}
      </LongList>
      <div class="buttons">
        {page > 1 && <button onClick={() => turnTo(page - 1)}>Newer</button>}
        {more && <button onClick={() => turnTo(page + 1)}>Older</button>}
      </div>
    </>
  );
}

export function PublishedRuns({ token }: { token: string }): JSX.Element {
  const shown = useSignal({ page: 1, loads: 0 });
  const { page, loads } = shown.value;
  return (
    <Panel title="Published runs">
      <Page
        key={loads}
        token={token}
        page={page}
        turnTo={(next) => (shown.value = { page: next, loads: loads + 1 })}
      />
    </Panel>
  );
}
