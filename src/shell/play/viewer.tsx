import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { clock } from "../../core/format.ts";
import type { GameEvent } from "../../core/rules.ts";
import { seconds } from "../../core/time.ts";
import type { Show, Stage } from "../../stage/stage.ts";
import type { GameProps } from "../arcade.ts";
import { useDebugView } from "../debug.ts";
import { hidden, speaker } from "../devices.ts";
import { useCommands } from "../menus/navigation.ts";
import { useMainFocus } from "../menus/panel.tsx";
import { Await } from "../menus/widgets.tsx";
import { complain } from "../notices.tsx";
import { address, back, replace, route } from "../routes.ts";
import { Star } from "../screens/run-row.tsx";
import { saveReplay } from "../transfers.ts";
import { Icon } from "./cockpit.tsx";
import { Field } from "./field.tsx";
import { modeText } from "./record.ts";
import { Moments } from "./score-graph.tsx";
import { openViewing, type Viewing } from "./viewing.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** While playing, the scrub bar moves this many ticks at a time: each move costs a layout. */
const BAR_TICKS = 10;

class Projector implements Show {
  readonly names: string[];
  readonly playing = signal(true);
  readonly rate = signal(1);
  readonly shown = signal(0);
  stage: Stage | undefined;
  readonly #timeline: Viewing["timeline"];

  constructor({ timeline, names }: Viewing, from: number) {
    this.#timeline = timeline;
    this.names = names;
    this.seek(from);
  }

  get state(): object {
    return this.#timeline.state;
  }

  get speed(): number {
    return this.rate.peek();
  }

  step(hear: (event: GameEvent) => void): "played" | "still" {
    const timeline = this.#timeline;
    if (!timeline.forward(hear)) {
      this.#stop();
      return "still";
    }
    if (timeline.tick % BAR_TICKS === 0) this.shown.value = timeline.tick;
    return "played";
  }

  toggle(): void {
    if (this.playing.peek()) return this.#stop();
    if (this.#timeline.tick === this.#timeline.length) this.seek(0);
    this.playing.value = true;
  }

  seek(tick: number): void {
    this.#timeline.seek(tick);
    this.shown.value = this.#timeline.tick;
    this.stage?.cut();
    this.stage?.draw();
  }

  nudge(ticks: number): void {
    this.#stop();
    this.seek(this.#timeline.tick + ticks);
  }

  #stop(): void {
    this.playing.value = false;
    this.shown.value = this.#timeline.tick;
  }
}

function Scrubber({ projector, length }: { projector: Projector; length: number }): JSX.Element {
  const tick = projector.shown.value;
  return (
    <input
      type="range"
      aria-label="Moment"
      aria-valuetext={clock(tick)}
      max={length}
      value={tick}
      data-stride={seconds(5)}
      onInput={({ currentTarget }) => projector.seek(currentTarget.valueAsNumber)}
    />
  );
}

const Elapsed = ({ projector }: { projector: Projector }): JSX.Element => <>{clock(projector.shown.value)}</>;

function Watching({ game, viewing }: GameProps & { viewing: Viewing }): JSX.Element {
  const { timeline, names, record, source } = viewing;
  const projector = useMemo(
    () => new Projector(viewing, Number(route.peek().query.get("t")) || 0),
    [viewing],
  );
  const { id } = game.rules;
  const leave = (): void => back(`#/${id}`);
  const toggle = (): void => projector.toggle();
  const shift = (by: number): void =>
    void (projector.rate.value = SPEEDS[SPEEDS.indexOf(projector.rate.value) + by] ?? projector.rate.value);
  useCommands({ back: leave, p: toggle, start: toggle });
  useMainFocus();
  useDebugView(() => ({
    screen: "watch",
    paused: !projector.playing.peek(),
    timeline,
    inputs: timeline.tick > 0 ? timeline.inputsAt(timeline.tick - 1) : [],
  }));
  const playing = projector.playing.value;
  return (
    <div class="viewer">
      <header>
        <button class="round" aria-label="Back" onClick={leave}>
          ←
        </button>
        <h1 class="heading">
          <small>
            {game.about.title} · {modeText(game, record ?? timeline)}
            {timeline.outdated && " · made under earlier rules"}
          </small>
          <bdi>{names.join(", ")}</bdi>
        </h1>
      </header>
      <Field
        game={game}
        show={projector}
        running={() => projector.playing.value && !hidden.value}
        outlets={{ speaker }}
        label="Replay"
        onStage={(stage) => (projector.stage = stage)}
      />
      <div class="deck">
        <div class="scrub">
          <span class="figure">
            <Elapsed projector={projector} />
          </span>
          <div>
            <Scrubber projector={projector} length={timeline.length} />
            <div class="marks">
              <Moments timeline={timeline} />
            </div>
          </div>
          <span class="figure dim">{clock(timeline.length)}</span>
        </div>
        <div class="buttons">
          <button class="round" aria-label="Step back" onClick={() => projector.nudge(-1)}>
            <Icon name="previous" />
          </button>
          <button class="round main" data-main aria-label={playing ? "Pause" : "Play"} onClick={toggle}>
            <Icon name={playing ? "pause" : "play"} />
          </button>
          <button class="round" aria-label="Step forward" onClick={() => projector.nudge(1)}>
            <Icon name="next" />
          </button>
          <span class="rate">
            <button class="round" aria-label="Slower" onClick={() => shift(-1)}>
              −
            </button>
            <output class="figure" aria-label="Speed">
              {projector.rate}×
            </output>
            <button class="round" aria-label="Faster" onClick={() => shift(1)}>
              +
            </button>
          </span>
        </div>
        <div class="buttons">
          <button onClick={() => replace(address(`${id}/play`, { ...source, from: timeline.tick }))}>
            Play on from here
          </button>
          {names.length === 1 && <button onClick={() => replace(address(`${id}/race`, source))}>Race</button>}
          <button onClick={() => void saveReplay(game, timeline, names).catch(complain)}>Export</button>
          {record && <Star id={record.id} />}
        </div>
      </div>
    </div>
  );
}

export const Viewer = ({ game }: GameProps): JSX.Element => (
  <Await load={() => openViewing(game, route.peek().query)}>
    {(viewing) => <Watching game={game} viewing={viewing} />}
  </Await>
);
