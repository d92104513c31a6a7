import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { clock, grouped } from "../../core/format.ts";
import type { Game, Skill } from "../../core/game.ts";
import type { Level } from "../../core/level.ts";
import type { GameEvent } from "../../core/rules.ts";
import { seconds } from "../../core/time.ts";
import { useDebugView } from "../../shell/debug.ts";
import { hands } from "../../shell/devices.ts";
import { useCommands } from "../../shell/menus/navigation.ts";
import { ask, useMainFocus } from "../../shell/menus/panel.tsx";
import { Figures } from "../../shell/menus/widgets.tsx";
import { notify } from "../../shell/notices.tsx";
import { Cockpit } from "../../shell/play/cockpit.tsx";
import { LocalSeats } from "../../shell/play/seats.ts";
import { closeDialog } from "../../shell/routes.ts";
import { me, nameOf } from "../../shell/storage/profiles.ts";
import type { Show } from "../../stage/stage.ts";
import type { Draft } from "../draft.ts";
import { Attempt } from "../model/attempt.ts";

/** Long enough for the last explosion, and for a hand to leave the fire button. */
const ENDING_TICKS = seconds(1.4);

/** A bot's try, to be played again where it can be seen. */
interface BotTry {
  skill: Skill;
  seed: number;
}

/** An attempt on a stage. */
class Rehearsal implements Show {
  readonly attempt: Attempt;
  readonly seats: LocalSeats;
  readonly names: string[];
  readonly phase = signal<"playing" | "paused" | "over">("playing");
  #ending = 0;

  constructor(game: Game, level: Level, bot: BotTry | undefined) {
    const seed = bot?.seed ?? crypto.getRandomValues(new Uint32Array(1))[0]!;
    this.attempt = new Attempt(game, level, seed, bot?.skill);
    this.seats = new LocalSeats(game, this.attempt.setup.options, bot ? [] : [0]);
    this.names = [nameOf(bot?.skill ?? me.peek())];
  }

  get state(): object {
    return this.attempt.state;
  }

  inputs(): (number | null)[] {
    return [this.seats.input(this.state, 0)];
  }

  step(hear: (event: GameEvent) => void): "played" {
    hands.refresh();
    this.attempt.step(this.inputs()[0] ?? 0, hear);
    hands.settle();
    if (this.attempt.outcome && ++this.#ending >= ENDING_TICKS) this.phase.value = "over";
    return "played";
  }

  pause(): void {
    if (this.phase.peek() === "playing") this.phase.value = "paused";
  }
}

interface TestProps {
  game: Game;
  level: Level;
  bot: BotTry | undefined;
}

function TestPlay({ game, level, bot }: TestProps): JSX.Element {
  const round = useSignal(0);
  const show = useMemo(() => new Rehearsal(game, level, bot), [round.value]);
  const { attempt, seats } = show;
  const phase = show.phase.value;
  const standing = (): ReturnType<typeof game.rules.standing> => game.rules.standing(attempt.state);
  const leave = (): void => void closeDialog();
  const resume = (): void => void (show.phase.value = "playing");
  const toggle = (): void => (phase === "paused" ? resume() : show.pause());
  useCommands({ back: leave, p: toggle, start: toggle });
  useMainFocus(phase);
  useDebugView(() => ({
    screen: "test",
    paused: show.phase.peek() === "paused",
    inputs: [],
    timeline: { tick: attempt.ticks, state: attempt.state, standing: standing() },
  }));
  useLayoutEffect(() => {
    const stop = new AbortController();
    document.addEventListener("pointerlockchange", () => !document.pointerLockElement && show.pause(), stop);
    const stopHands = hands.listen(({ type }) => (type === "away" || type === "unplugged") && show.pause());
    return () => {
      stop.abort();
      stopHands();
    };
  }, [show]);

  return (
    <>
      <Cockpit
        game={game}
        options={attempt.setup.options}
        show={show}
        seats={seats}
        live={phase === "playing"}
        running={() => show.phase.value === "playing"}
        onMenu={() => show.pause()}
      >
        {phase === "playing" && (
          <button class="leave" onMouseDown={(event) => event.stopPropagation()} onClick={leave}>
            ← Editor
          </button>
        )}
      </Cockpit>
      {phase !== "playing" && (
        <div class="screen veil">
          <div class="centre">
            <h2 class="heading">
              <small>{bot ? `The ${bot.skill} bot` : "Test play"}</small>
              {phase === "paused" ? "Paused" : attempt.outcome === "cleared" ? "Cleared!" : "Game over"}
            </h2>
            <Figures
              figures={[
                { label: "time", value: clock(attempt.ticks) },
                { label: "score", value: grouped(standing().scores[0] ?? 0) },
                { label: "lives lost", value: String(attempt.livesLost) },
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
  if (!problem) return ask(<TestPlay game={kit.game} level={bench.level} bot={bot} />);
  notify(`It cannot be played yet. ${problem.message}`);
  bench.move(problem.cell);
}
