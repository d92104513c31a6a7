import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { API } from "../../../core/board-api.ts";
import { grouped, scoreText } from "../../../core/format.ts";
import type { RunProps } from "../../arcade.ts";
import { focused, focusMain } from "../../menus/focus.ts";
import { useLoaded } from "../../menus/widgets.tsx";
import { notify } from "../../notices.tsx";
import { profiles } from "../../storage/profiles.ts";
import { amendRun, type RunRecord, runs } from "../../storage/runs.ts";
import { hasScore } from "../../storage/standings.ts";
import { amendIdentity, askPublicName } from "./account.ts";
import { claims, obstacle, ofInterest } from "./claims.ts";
import { holdUp } from "./courier.ts";
import { identities } from "./identities.ts";
import { dayOfRun, waiting } from "./outbox.ts";
import { fetchBoard } from "./server.ts";

/** The player and a neighbour on each side. */
const ROWS = 3;
const CHECKING = "The server is checking your run…";

function Rank({ run, entry }: { run: RunRecord; entry: string | undefined }): JSX.Element {
  const day = dayOfRun(run);
  const outcome = useLoaded(() =>
    fetchBoard(day === undefined ? API.board(run.game, run.board!) : API.daily(day), run.lineup[0]!),
  );
  if (!outcome) return <p>{CHECKING}</p>;
  if ("problem" in outcome) return <p>This run is published. {outcome.problem}</p>;
  const { rank, around, players } = outcome.value;
  const own = around.findIndex((row) => row.rank === rank);
  if (rank === null) return <p>This run is no longer on the leaderboard.</p>;
  const first = Math.max(0, Math.min(own - 1, around.length - ROWS));
  return (
    <>
      <p class="rank">
        <strong class="figure">#{grouped(rank)}</strong>{" "}
        <span>{around[own]?.id === entry ? "verified rank" : "your best run"}</span>{" "}
        <span>
          of {grouped(players)}
          {run.daily && " today"}
        </span>
      </p>
      <ol aria-label="Your neighbours on the leaderboard">
        {around.slice(first, first + ROWS).map((row) => (
          <li key={row.id} aria-current={row.rank === rank}>
            <span>{grouped(row.rank)}</span> <bdi>{row.name}</bdi>{" "}
            <span>{scoreText(row.score, row.timed)}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

function Invitation({ run }: { run: RunRecord }): JSX.Element {
  const profile = run.lineup[0]!;
  // Whoever has just typed a name should not be asked for one again.
  const sign = (name: string): void => {
    if (profiles.get(profile)) return;
    profiles.set(profile, { name });
    void amendRun(run.id, { names: [name] });
  };
  const decline = (): void => {
    amendIdentity(profile, { publishing: false });
    notify("Nothing will be published. You can change that in Options.");
  };
  return (
    <div class="invitation">
      <p>Join the leaderboards? Your name, scores and replays will be public.</p>
      <div class="buttons">
        <button onClick={() => askPublicName(profile, { publishing: true }, sign)}>Publish</button>
        <button onClick={decline}>No thanks</button>
      </div>
    </div>
  );
}

function standing(run: RunRecord): JSX.Element {
  const { state, answer } = claims.get(run.id) ?? {};
  if (state === "sent") return <Rank run={run} entry={answer} />;
  if (state === "refused") return <p>Not ranked online. {answer}</p>;
  if (state === "withheld") return <p>Not published: publishing was off.</p>;
  const why = obstacle(run);
  if (why) return <p>Not ranked online: {why}.</p>;
  if (!hasScore(run))
    return <p>Not ranked online: {run.timed ? "only a finished course has a time" : "it has no points"}.</p>;
  if (runs.value.get(run.id)?.finished && !waiting.value.some(({ id }) => id === run.id))
    return <p>Not ranked online: that day’s board has closed.</p>;
  if (!identities.get(run.lineup[0]!)?.publishing) return <Invitation run={run} />;
  const delay = holdUp.value;
  return (
    <p>
      {delay?.runs.includes(run.id) ? `${delay.reason} Your run is kept, and will be sent later.` : CHECKING}
    </p>
  );
}

/** It keeps one height whatever it says, so that nothing moves under a finger as answers arrive. */
export function ResultsSection({ game, record }: RunProps): JSX.Element | null {
  // The invitation's buttons go once they are answered, and the focus with them.
  useLayoutEffect(() => {
    if (!focused()) focusMain();
  }, [identities.get(record.lineup[0]!)?.publishing]);
  return ofInterest(game, record) ? (
    <div class="standing" role="status">
      {standing(record)}
    </div>
  ) : null;
}
