import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { clock, scoreText } from "../../core/format.ts";
import type { Game } from "../../core/game.ts";
import type { Timeline } from "../../core/timeline.ts";
import { arcade, onlyGame } from "../arcade.ts";
import { askName } from "../menus/name-entry.tsx";
import { useCommands } from "../menus/navigation.ts";
import { useMainFocus } from "../menus/panel.tsx";
import { Figures } from "../menus/widgets.tsx";
import { complain } from "../notices.tsx";
import { address, go, leaveFor, replace } from "../routes.ts";
import { profiles } from "../storage/profiles.ts";
import { amendRun, type RunRecord, runs } from "../storage/runs.ts";
import { bestOf, KEEP, tableOf, winnersOf } from "../storage/standings.ts";
import { saveReplay } from "../transfers.ts";
import { PRACTICE } from "./record.ts";
import { ScoreGraph } from "./score-graph.tsx";

/** A fire button that is still being hammered must not press anything. */
const DEAF_MS = 700;

/** Whether results have been up for long enough to take a press. */
export function useListening(): boolean {
  const listening = useSignal(false);
  useEffect(() => {
    const timer = setTimeout(() => (listening.value = true), DEAF_MS);
    return () => clearTimeout(timer);
  }, []);
  return listening.value;
}

interface ResultsProps {
  game: Game;
  /** With the cursor at the end. */
  timeline: Timeline;
  record: RunRecord;
}

export const areRivals = (game: Game, { setup }: Pick<RunRecord, "setup">): boolean =>
  game.rules.seats(setup.options).min > 1;

function headline(game: Game, record: RunRecord): string {
  const { over, winners, level } = record.result;
  if (!areRivals(game, record))
    return winners.length > 0 ? "Cleared!" : `${over ? "Game over" : "Ended"}, level ${level}`;
  // Two bots of one skill have one name, so they go by their seats'.
  const twins = new Set(record.names).size < record.names.length;
  const names = winnersOf(record).map(
    (seat) => (twins && game.about.seats?.[seat]?.name) || record.names[seat]!,
  );
  return names.length === 0
    ? "A draw"
    : `${new Intl.ListFormat("en-GB").format(names)} ${names.length === 1 ? "wins" : "win"}`;
}

/** What happened in a run: its score, figures and graph. */
export function Outcome({
  game,
  timeline,
  record,
  verdict,
}: ResultsProps & { verdict?: string | undefined }): JSX.Element {
  const { scores } = record.result;
  const several = scores.length > 1;
  const score = areRivals(game, record)
    ? scores.join(" : ")
    : scoreText(
        scores.reduce((sum, each) => sum + each, 0),
        record.timed,
      );
  const earned = game.achievements.filter(({ id }) => record.awards.flat().includes(id));
  const time = { label: "time", value: clock(record.ticks) };
  return (
    <>
      <h1>
        <span class="dim">{headline(game, record)}</span>
        <strong class="score">{score}</strong>
      </h1>
      {verdict && <p class="verdict">{verdict}</p>}
      {earned.length > 0 && <p class="earned">{earned.map(({ title }) => `★ ${title}`).join(" ")}</p>}
      {record.tallies.map((tally, seat) => (
        <div key={seat} class={several ? "seat-figures" : ""}>
          {several && <bdi style={{ color: game.about.seats?.[seat]?.colour }}>{record.names[seat]}</bdi>}
          <Figures figures={[...game.figures(tally), ...(several ? [] : [time])]} />
        </div>
      ))}
      <ScoreGraph
        game={game}
        timeline={timeline}
        onPick={(t) => go(address(`${record.game}/watch`, { run: record.id, t }))}
      />
      <p class="dim small">Pick a moment to watch it, or to play on from there</p>
    </>
  );
}

export function Results({
  game,
  timeline,
  record: played,
  again,
}: ResultsProps & { again: string }): JSX.Element {
  const stored = runs.value.get(played.id);
  const record = stored?.finished ? stored : played;
  const [profile = ""] = record.lineup;
  const table = tableOf(record);
  const place = table.indexOf(record) + 1;
  const highScore = place > 0 && place <= KEEP.highScores;
  const best = bestOf(table, profile) === record;
  const verdict = record.practice
    ? PRACTICE[record.practice]
    : best
      ? "New best"
      : highScore
        ? `High score no. ${place}`
        : undefined;

  const listening = useListening();
  const playAgain = (): void => replace(again);
  const menu = (): void => leaveFor(`#/${record.game}`);
  useCommands({ back: () => listening && menu(), start: () => listening && playAgain() });
  useMainFocus(listening);

  const sign = (name: string): void => {
    if (!profiles.get(profile)) profiles.set(profile, { name });
    void amendRun(record.id, { names: [name] });
  };
  const Online = arcade.online?.ResultsSection;
  return (
    <div class="screen veil" inert={!listening}>
      <div class="centre results">
        <Outcome game={game} timeline={timeline} record={record} verdict={verdict} />
        {Online && <Online game={game} record={record} />}
        <div class="buttons">
          <button class="main" data-main onClick={playAgain}>
            Again
          </button>
          {highScore && (
            <button
              onClick={() =>
                askName({
                  title: "Name for this score",
                  value: profiles.get(profile) && record.names[0],
                  onDone: sign,
                })
              }
            >
              {profiles.get(profile) ? (
                <>
                  Signed <bdi>{record.names[0]}</bdi>
                </>
              ) : (
                "Add your name"
              )}
            </button>
          )}
          <a class="button" href={address(`${record.game}/watch`, { run: record.id })}>
            Watch replay
          </a>
          <button onClick={() => void saveReplay(game, timeline, record.names).catch(complain)}>Share</button>
          <button onClick={menu}>Menu</button>
          {!onlyGame() && <button onClick={() => leaveFor("#/")}>Arcade</button>}
        </div>
      </div>
    </div>
  );
}
