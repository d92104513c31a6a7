import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { scoreText } from "../../core/format.ts";
import type { Game } from "../../core/game.ts";
import { revisionOf } from "../../core/rules.ts";
import { arcade, type GameProps } from "../arcade.ts";
import { Panel } from "../menus/panel.tsx";
import { dateText, LongList, Picker, Row } from "../menus/widgets.tsx";
import { address } from "../routes.ts";
import { KEEP, newestFirst, ranked, tableOf } from "../storage/standings.ts";

function Tables({ game }: GameProps): JSX.Element {
  const { rules } = game;
  const played = newestFirst.value.filter((run) => run.game === rules.id && ranked(run));
  const tables = rules.boards.flatMap((board) => {
    const { id, label } = board;
    const today = revisionOf(rules, board);
    const revisions = new Set([
      today,
      ...played.filter((run) => run.board === id).map((run) => run.revision),
    ]);
    return [...revisions].map((revision) => ({
      board: id,
      value: `${id} ${revision}`,
      label:
        revision === today
          ? label
          : `${label} (${revision < today ? "earlier" : "later"} rules, ${revision})`,
      runs: tableOf({ game: rules.id, board: id, revision }).slice(0, KEEP.highScores),
    }));
  });
  const picked = useSignal<string | undefined>(undefined);
  const table =
    tables.find(({ value }) => value === (picked.value ?? `${played[0]?.board} ${played[0]?.revision}`)) ??
    tables[0];
  const Online = arcade.online?.ScoresSection;
  return (
    <div class="tables" style={{ "--accent": game.about.accent }}>
      <Picker
        label="Table"
        choices={tables}
        value={table?.value}
        onPick={(value) => (picked.value = value)}
      />
      <LongList items={table?.runs ?? []} empty="No scores here yet. The first one is yours for the taking.">
        {({ id, names, result, timed, updated, kept }, index) => (
          <Row
            key={id}
            label={
              <>
                <span class="figure place">{index + 1}</span>
                <bdi>{names[0]}</bdi>
              </>
            }
            hint={`Level ${result.level} · ${dateText(updated)}`}
          >
            <strong class="figure">{scoreText(result.scores[0] ?? 0, timed)}</strong>
            {kept && (
              <a class="button" href={address(`${rules.id}/watch`, { run: id })}>
                Watch
              </a>
            )}
            {kept && (
              <a class="button" href={address(`${rules.id}/race`, { run: id })}>
                Race
              </a>
            )}
          </Row>
        )}
      </LongList>
      {Online && table && <Online game={game} board={table.board} />}
    </div>
  );
}

export function Scores({ games: all }: { games: readonly Game[] }): JSX.Element {
  const games = all.filter(({ rules }) => rules.boards.length > 0);
  const picked = useSignal(newestFirst.peek().find(ranked)?.game);
  const game = games.find(({ rules }) => rules.id === picked.value) ?? games[0];
  return (
    <Panel title="High scores" about={games.length === 1 ? game?.about.title : undefined}>
      {games.length > 1 && (
        <Picker
          label="Game"
          choices={games.map(({ rules, about }) => ({ value: rules.id, label: about.title }))}
          value={game?.rules.id}
          onPick={(id) => (picked.value = id)}
        />
      )}
      {game ? (
        <Tables key={game.rules.id} game={game} />
      ) : (
        <p class="empty">Matches have no high scores. Your record is in your profile.</p>
      )}
    </Panel>
  );
}
