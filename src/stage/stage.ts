import type { Game } from "../core/game.ts";
import { COLOUR } from "../core/palette.ts";
import type { GameEvent } from "../core/rules.ts";
import { copy } from "../core/state.ts";
import { CanvasPen, type Look } from "./canvas-pen.ts";
import { Clock } from "./clock.ts";
import { fitCanvas } from "./fit.ts";
import { type Outlets, Spectacle } from "./spectacle.ts";

/** Whatever is on a stage: a run, a replay, a demo, an online match. */
export interface Show {
  readonly state: object;
  /** By seat. */
  readonly names: readonly string[];
  /** 1 is real time. */
  readonly speed?: number;
  /**
   * Called once a tick. It says what became of the state: it `played` on, stood `still`, or
   * `jumped` to another moment.
   */
  step(hear: (event: GameEvent) => void): "played" | "still" | "jumped";
  /** By seat: what a person at this screen would send now. */
  inputs?(): readonly (number | null)[];
}

const DEBUG_FRAMES = 120;

/** Runs a show on a canvas, which it keeps sharp at whatever size the page gives it. */
export class Stage {
  readonly #game: Game;
  readonly #show: Show;
  readonly #outlets: Outlets;
  readonly #pen: CanvasPen;
  readonly #spectacle: Spectacle;
  readonly #clock = new Clock();
  readonly #unfit: () => void;
  #before: object;
  #moving = false;
  #sized = false;
  #request = 0;
  #costs: number[] = [];

  constructor(canvas: HTMLCanvasElement, game: Game, show: Show, outlets: Outlets = {}) {
    this.#game = game;
    this.#show = show;
    this.#outlets = outlets;
    this.#before = show.state;
    this.#pen = new CanvasPen(canvas, game.about.width);
    this.#spectacle = new Spectacle(game.about, outlets);
    this.#unfit = fitCanvas(canvas, (width, height) => {
      this.#pen.resize(width, height);
      this.#sized = true;
      this.draw();
    });
  }

  set look(look: Look) {
    this.#pen.look = look;
    this.#spectacle.calm = look.calm;
    this.draw();
  }

  /** A stage that is not running asks for no frames at all. */
  set running(running: boolean) {
    if (running === this.#request > 0) return;
    cancelAnimationFrame(this.#request);
    this.#request = running ? requestAnimationFrame(this.#frame) : 0;
    if (running) this.#clock.reset();
    else this.#outlets.speaker?.sustain([], this.#game.about.width);
  }

  /** Plays one tick, running or not. */
  tick(): void {
    const game = this.#game;
    const spectacle = this.#spectacle;
    const before = copy(this.#show.state);
    spectacle.step();
    const outcome = this.#show.step((event) => game.react(event, spectacle));
    this.#moving = outcome === "played";
    this.#before = before;
    if (outcome === "played") game.stream?.(this.#show.state, spectacle);
    if (outcome === "jumped") this.cut();
  }

  /** Call when the show has jumped: what lingers from the old moment goes. */
  cut(): void {
    this.#moving = false;
    this.#spectacle.clear();
    this.#pen.clearTrails();
  }

  draw(): void {
    if (!this.#sized) return;
    const pen = this.#pen;
    const show = this.#show;
    const now = show.state;
    const { blend } = this.#clock;
    pen.begin(this.#spectacle.at(blend));
    this.#game.draw(pen, {
      before: this.#moving ? this.#before : now,
      now,
      blend: this.#moving ? blend : 1,
      inputs: show.inputs?.() ?? show.names.map(() => null),
      names: show.names,
    });
    this.#spectacle.over(pen);
    if (pen.debug) this.#drawCosts();
  }

  dispose(): void {
    this.running = false;
    this.#unfit();
  }

  readonly #frame = (time: number): void => {
    this.#request = requestAnimationFrame(this.#frame);
    const started = performance.now();
    for (let ticks = this.#clock.advance(time, this.#show.speed); ticks > 0 && this.#request; ticks--)
      this.tick();
    const sounding = this.#moving && this.#request > 0;
    this.#outlets.speaker?.sustain(
      sounding ? this.#game.loops(this.#show.state) : [],
      this.#game.about.width,
    );
    if (!this.#clock.resting || !this.#request) this.draw();
    if (this.#pen.debug) this.#costs = [...this.#costs.slice(1 - DEBUG_FRAMES), performance.now() - started];
  };

  /** The script time of the last frames, as a graph with a line at 4 ms. */
  #drawCosts(): void {
    const pen = this.#pen;
    const costs = this.#costs;
    const mean = costs.reduce((sum, cost) => sum + cost, 0) / (costs.length || 1);
    const summary = `${mean.toFixed(1)} ms, worst ${Math.max(0, ...costs).toFixed(1)}, ${this.#spectacle.particles.count} sparks`;
    pen.text(summary, 32, 36, { size: 10, colour: COLOUR.dim });
    pen.line(32, 52, 32 + DEBUG_FRAMES, 52, { stroke: COLOUR.line, width: 1 });
    pen.polyline(
      costs.map((cost, i) => ({ x: 32 + i, y: 68 - 4 * Math.min(6, cost) })),
      { stroke: COLOUR.green, width: 1 },
    );
  }
}
