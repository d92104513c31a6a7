import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Bot, Game } from "../../core/game.ts";
import { type GameEvent, readSetup } from "../../core/rules.ts";
import { seatBot } from "../../core/simulate.ts";
import { seconds } from "../../core/time.ts";
import type { Show } from "../../stage/stage.ts";
import { look } from "../devices.ts";
import { dialogs } from "../routes.ts";
import { nameOf } from "../storage/profiles.ts";
import { Field } from "./field.tsx";
import { randomSeed } from "./record.ts";

const SKILL = "expert";
/** It opens in mid-action, and starts again before the late levels. */
const SPAN = { from: seconds(6), to: seconds(180) } as const;

/** A game that plays itself in silence: with bots in its seats, or as its own demo. */
class Attraction implements Show {
  state!: object;
  names: string[] = [];
  readonly #game: Game;
  readonly #withBots: boolean;
  #bots: Bot[] = [];
  #tick = 0;

  constructor(game: Game, withBots: boolean) {
    this.#game = game;
    this.#withBots = withBots;
    this.#start();
  }

  step(hear: (event: GameEvent) => void): "played" | "jumped" {
    const { rules } = this.#game;
    if (this.#withBots && (++this.#tick > SPAN.to || rules.standing(this.state).over)) {
      this.#start();
      return "jumped";
    }
    rules.step(
      this.state,
      this.#bots.map((bot, seat) => bot(this.state, seat)),
      hear,
    );
    return "played";
  }

  #start(): void {
    const game = this.#game;
    const setup = readSetup(game.rules, { seed: randomSeed() });
    const seats = this.#withBots ? setup.seats : 0;
    this.state = game.rules.start({ ...setup, seats });
    this.#bots = Array.from({ length: seats }, (_, seat) => seatBot(game, SKILL, setup.seed, seat));
    this.names = this.#bots.map(() => nameOf(SKILL));
    this.#tick = 0;
    for (let tick = 0; tick < SPAN.from; tick++) this.step(() => {});
  }
}

/** It rests while out of sight, behind a dialog, or under reduced motion. */
export function Attract({ game, withBots = false }: { game: Game; withBots?: boolean }): JSX.Element {
  const show = useMemo(() => new Attraction(game, withBots), [game, withBots]);
  const frame = useRef<HTMLDivElement>(null);
  const inSight = useSignal(true);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver((entries) => (inSight.value = entries.at(-1)!.isIntersecting));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="attract" ref={frame}>
      <Field
        game={game}
        show={show}
        running={() => inSight.value && !look.value.calm && dialogs.value.length === 0}
      />
    </div>
  );
}
