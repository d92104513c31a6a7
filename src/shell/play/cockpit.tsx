import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Game } from "../../core/game.ts";
import type { Options } from "../../core/options.ts";
import { toggleFullScreen } from "../../stage/full-screen.ts";
import type { Show } from "../../stage/stage.ts";
import { actionsOf, REWIND } from "../bindings.ts";
import { hands, speaker } from "../devices.ts";
import { captor } from "../menus/navigation.ts";
import { notify } from "../notices.tsx";
import { Field } from "./field.tsx";
import { Lessons } from "./lessons.tsx";
import { lockPointer, unlockPointer } from "./pointer-lock.ts";
import type { LocalSeats } from "./seats.ts";
import { TouchControls, useHeldButtons } from "./touch-controls.tsx";

const ICONS = {
  pause: "M8 5v14M16 5v14",
  play: "M8 5v14l11-7z",
  rewind: "M11 6v12l-8-6zM21 6v12l-8-6z",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  previous: "M6 6v12M18 6v12l-9-6z",
  next: "M18 6v12M6 6v12l9-6z",
} as const;

export const Icon = ({ name }: { name: keyof typeof ICONS }): JSX.Element => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

export const fullScreen = (): void =>
  void toggleFullScreen().catch(() => notify("This browser does not allow full screen here."));

interface CockpitProps {
  game: Game;
  options: Options;
  show: Show;
  seats: LocalSeats;
  /** Whether the devices are the game's rather than a menu's. */
  live: boolean;
  running(): boolean;
  rewinds?: boolean;
  onMenu(): void;
  /** Small notes along the top. */
  children?: ComponentChildren;
}

/** A field with people's hands on it: it takes their keys, pads, pointer and thumbs. */
export function Cockpit({
  game,
  options,
  show,
  seats,
  live,
  running,
  rewinds,
  onMenu,
  children,
}: CockpitProps): JSX.Element {
  const outlets = useMemo(() => ({ speaker, rumble: seats.rumble }), [seats]);
  useHeldButtons();
  useLayoutEffect(() => {
    if (!live) return undefined;
    captor.value = seats;
    // The press that started or resumed the game is not also a shot.
    hands.switches.releaseAll();
    void lockPointer(game);
    const stop = hands.listen((event) => {
      const seat = event.type === "pad" && event.down ? seats.offerPad(event.pad) : undefined;
      if (seat !== undefined) notify(`${show.names[seat]} has that gamepad.`);
    });
    return () => {
      stop();
      captor.value = undefined;
      unlockPointer();
    };
  }, [live, seats]);

  const pointing = game.controls.pointer ? " pointing" : "";
  return (
    <div
      class={`cockpit${pointing}`}
      inert={!live}
      onMouseDown={({ button }) => button === 0 && void lockPointer(game)}
    >
      <Field
        game={game}
        show={show}
        running={running}
        outlets={outlets}
        label={`${game.about.title} in play`}
        onStage={(_, canvas) => (seats.canvas = canvas)}
      />
      <div class="notes">{children}</div>
      {live && seats.people.length > 0 && (
        <Lessons game={game} options={options} seats={seats} names={show.names} />
      )}
      {live && <TouchControls actions={actionsOf(game, options)} />}
      <div class="toolbar" hidden={!live} onMouseDown={(event) => event.stopPropagation()}>
        {rewinds && (
          <button
            class="round"
            tabIndex={-1}
            data-action={REWIND}
            aria-label="Hold to rewind"
            title="Hold to rewind"
          >
            <Icon name="rewind" />
          </button>
        )}
        <button class="round" tabIndex={-1} aria-label="Full screen" title="Full screen" onClick={fullScreen}>
          <Icon name="full" />
        </button>
        <button class="round" tabIndex={-1} aria-label="Pause" title="Pause" onClick={onMenu}>
          <Icon name="pause" />
        </button>
      </div>
    </div>
  );
}

/** Pauses whenever the player may have lost control. */
export function useAutoPause(show: { pause(): void }): void {
  useLayoutEffect(() => {
    const stop = new AbortController();
    document.addEventListener("pointerlockchange", () => !document.pointerLockElement && show.pause(), stop);
    const stopHands = hands.listen(({ type }) => (type === "away" || type === "unplugged") && show.pause());
    return () => {
      stop.abort();
      stopHands();
    };
  }, [show]);
}
