import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../core/game.ts";
import type { Outlets } from "../../stage/spectacle.ts";
import { type Show, Stage } from "../../stage/stage.ts";
import { look } from "../devices.ts";

interface FieldProps {
  game: Game;
  show: Show;
  /** Read inside an effect, so it follows any signals that it uses. */
  running(): boolean;
  outlets?: Outlets;
  /** What a screen reader calls it. Without one it is decoration. */
  label?: string;
  /** Called once with the stage and its canvas. */
  onStage?(stage: Stage, canvas: HTMLCanvasElement): void;
}

/** A game's field, as large as its parent allows without distortion. */
export function Field({ game, show, running, outlets, label, onStage }: FieldProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const stage = new Stage(canvas.current!, game, show, outlets);
    onStage?.(stage, canvas.current!);
    const stops = [
      look.subscribe((value) => (stage.look = value)),
      effect(() => void (stage.running = running())),
    ];
    return () => {
      for (const stop of stops) stop();
      stage.dispose();
    };
  }, [game, show]);
  return (
    <div class="field" style={{ "--ratio": game.about.width / game.about.height }}>
      <canvas ref={canvas} role="img" aria-label={label} aria-hidden={!label} />
    </div>
  );
}
