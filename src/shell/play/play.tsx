import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { grouped } from "../../core/format.ts";
import type { Timeline } from "../../core/timeline.ts";
import { arcade, type GameProps } from "../arcade.ts";
import { useDebugView } from "../debug.ts";
import { useCommands } from "../menus/navigation.ts";
import { Await } from "../menus/widgets.tsx";
import { address, amend, route } from "../routes.ts";
import { memory } from "../storage/settings.ts";
import { Cockpit, useAutoPause } from "./cockpit.tsx";
import { againAddress, launch, launchRace } from "./launch.ts";
import { Pause, showHelp } from "./pause.tsx";
import { PRACTICE } from "./record.ts";
import { Results } from "./results.tsx";
import type { Run } from "./run.ts";

/** Pauses whenever the player may have lost control, and saves whenever the page may be lost. */
function useSafety(run: Run): void {
  useAutoPause(run);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const close = (): void => run.save({ closing: true });
    addEventListener("pagehide", close, stop);
    document.addEventListener("visibilitychange", () => document.hidden && close(), stop);
    return () => {
      stop.abort();
      close();
    };
  }, [run]);
}

interface PlayingProps {
  run: Run;
  /** The address that starts another like it. */
  again?: string;
  children?: ComponentChildren;
}

function Playing({
  run,
  again = againAddress(run.game, run.record.peek()),
  children,
}: PlayingProps): JSX.Element {
  const { game, timeline } = run;
  const phase = run.phase.value;
  const record = run.record.value;
  const pause = (): void => run.pause();
  useSafety(run);
  useCommands({
    back: pause,
    p: pause,
    start: pause,
    h: () => (pause(), run.phase.peek() === "paused" && showHelp(game)),
  });
  useDebugView(() => ({
    screen: run.phase.peek() === "over" ? "results" : "play",
    paused: run.phase.peek() === "paused",
    timeline,
    inputs: run.sent,
  }));
  // From here a reload finds this run, rather than starting another.
  useLayoutEffect(() => amend(address(`${record.game}/play`, { run: record.id })), [record.id]);
  useLayoutEffect(() => void memory.set("game", record.game), []);

  const Notice = arcade.online?.RunNotice;
  return (
    <>
      {run.live && <h1 class="unseen">{game.about.title}</h1>}
      <Cockpit
        game={game}
        options={timeline.setup.options}
        show={run}
        seats={run.seats}
        live={run.live}
        running={() => run.live}
        rewinds
        onMenu={pause}
      >
        {record.practice && (
          <span class="chip">{phase === "rewinding" ? "Rewinding" : PRACTICE[record.practice]}</span>
        )}
        {Notice && !record.practice && <Notice game={game} record={record} />}
        {children}
      </Cockpit>
      {phase === "counting" && (
        <div class="count" role="timer">
          {run.count}
        </div>
      )}
      {phase === "paused" && <Pause run={run} again={again} />}
      {phase === "over" && <Results game={game} timeline={timeline} record={record} again={again} />}
    </>
  );
}

export const Play = ({ game }: GameProps): JSX.Element => (
  <Await load={() => launch(game, route.peek().query)}>{(run) => <Playing run={run} />}</Await>
);

/** How the other run stood at this moment. In a race against the clock, that is its level. */
function Rival({ run, rival, name }: { run: Run; rival: Timeline; name: string }): JSX.Element {
  const text = useSignal("");
  useLayoutEffect(() => {
    const follow = (): void => {
      rival.seek(run.timeline.tick);
      const {
        scores: [theirs = 0],
        level,
      } = rival.standing;
      const lead = (run.timeline.standing.scores[0] ?? 0) - theirs;
      const gap =
        lead === 0 ? "level" : `you are ${grouped(Math.abs(lead))} ${lead > 0 ? "ahead" : "behind"}`;
      const standing = run.record.peek().timed ? `on level ${level}` : `${grouped(theirs)}, ${gap}`;
      text.value = rival.tick === rival.length ? `finished, ${standing}` : standing;
    };
    follow();
    run.watchers.add(follow);
  }, [run]);
  return (
    <span class="chip rival">
      <bdi>{name}</bdi> {text}
    </span>
  );
}

export const Race = ({ game }: GameProps): JSX.Element => (
  <Await load={() => launchRace(game, route.peek().query)}>
    {(race) => (
      <Playing run={race.run} again={`#/${game.rules.id}/race?${route.peek().query}`}>
        <Rival {...race} />
      </Playing>
    )}
  </Await>
);
