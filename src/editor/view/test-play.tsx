import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { clock, grouped } from "../../core/format.ts";
import type { Game } from "../../core/game.ts";
import type { Level } from "../../core/level.ts";
import { useDebugView } from "../../shell/debug.ts";
import { useCommands } from "../../shell/menus/navigation.ts";
import { ask, useMainFocus } from "../../shell/menus/panel.tsx";
import { Figures } from "../../shell/menus/widgets.tsx";
import { notify } from "../../shell/notices.tsx";
import { Cockpit, useAutoPause } from "../../shell/play/cockpit.tsx";
import { closeDialog } from "../../shell/routes.ts";
import type { Draft } from "../draft.ts";
import { type BotTry, Rehearsal } from "./rehearsal.ts";

interface TestProps {
  game: Game;
  level: Level;
  bot: BotTry | undefined;
}

function TestPlay({ game, level, bot }: TestProps): JSX.Element {
  const round = useSignal(0);
  const show = useMemo(() => new Rehearsal(game, level, bot), [round.value]);
  const { attempt, seats } = show;
  const { timeline } = attempt;
  const phase = show.phase.value;
  const leave = (): void => void closeDialog();
  const resume = (): void => show.resume();
  const toggle = (): void => (phase === "paused" ? resume() : show.pause());
  useCommands({ back: leave, p: toggle, start: toggle });
  useMainFocus(phase);
  useDebugView(() => ({
    screen: "test",
    paused: show.phase.peek() === "paused",
    inputs: [],
    timeline,
  }));
  useAutoPause(show);

  return (
    <>
      {phase === "playing" && <h1 class="unseen">Test play</h1>}
      <Cockpit
        game={game}
        options={timeline.setup.options}
        show={show}
        seats={seats}
        live={phase === "playing"}
        running={() => show.phase.value === "playing"}
        rewinds={!bot}
        onMenu={() => show.pause()}
      >
        {phase === "playing" && (
          <button
            class="leave"
            tabIndex={-1}
            onMouseDown={(event) => event.stopPropagation()}
            onClick={leave}
          >
            ← Editor
          </button>
        )}
      </Cockpit>
      {phase !== "playing" && (
        <div class="screen veil">
          <div class="centre">
            <h1 class="heading">
              <small>{bot ? `The ${bot.skill} bot` : "Test play"}</small>
              {phase === "paused" ? "Paused" : attempt.outcome === "cleared" ? "Cleared!" : "Game over"}
            </h1>
            <Figures
              figures={[
                { label: "time", value: clock(attempt.ticks) },
                { label: "score", value: grouped(timeline.standing.scores[0] ?? 0) },
                { label: "lives lost", value: String(attempt.count("life-lost")) },
              ]}
            />
            <div class="buttons">
              <button class="main" data-main onClick={leave}>
                Back to the editor
              </button>
              {phase === "paused" && <button onClick={resume}>Resume</button>}
              <button onClick={() => round.value++}>Again</button>
            </div>
          </div>
        </div>
      )}
    </>
  );
}

/** Plays the level over the editor, which stays just as it is underneath. */
export function testPlay({ kit, bench }: Draft, bot?: BotTry): void {
  const [problem] = bench.problems.value;
  if (problem) {
    notify(`It cannot be played yet. ${problem.message}`);
    return bench.move(problem.cell);
  }
  // Someone who only watches keeps their mouse, which a game that steers by it would lock.
  const game = bot ? { ...kit.game, controls: { ...kit.game.controls, pointer: undefined } } : kit.game;
  ask(<TestPlay game={game} level={bench.level} bot={bot} />);
}
