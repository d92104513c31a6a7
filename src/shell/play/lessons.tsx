import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Game } from "../../core/game.ts";
import type { Options } from "../../core/options.ts";
import { REWIND } from "../bindings.ts";
import { controlHints, Hint } from "../control-names.tsx";
import { inHand } from "../devices.ts";
import { memory } from "../storage/settings.ts";
import type { LocalSeats } from "./seats.ts";

const LOOK_MS = 100;
const SHOWN_MS = 12_000;

/** On a first run with a device, shows its controls, each until it has been used. Trying rewind would cost the run its rank. */
export function Lessons({
  game,
  options,
  seats,
  names,
}: {
  game: Game;
  options: Options;
  seats: LocalSeats;
  names: readonly string[];
}): JSX.Element | null {
  const lesson = `taught ${game.rules.id} ${options.mode} ${seats.people.length} ${inHand.value}`;
  const taught = memory.get(lesson) !== undefined;
  const used = useSignal<readonly string[]>([]);
  useEffect(() => {
    if (taught) return undefined;
    const looking = setInterval(() => {
      const now = seats.people.flatMap(({ seat, devices }) => {
        const held = Object.keys(game.controls.actions).filter((name) => devices.held(name));
        return [...held, ...(devices.pointer || devices.motion ? ["pointer"] : [])].map(
          (name) => `${seat} ${name}`,
        );
      });
      if (now.some((each) => !used.value.includes(each))) used.value = [...used.value, ...now];
    }, LOOK_MS);
    const done = setTimeout(() => memory.set(lesson, "yes"), SHOWN_MS);
    return () => {
      clearInterval(looking);
      clearTimeout(done);
    };
  }, [lesson, taught]);
  if (taught) return null;
  return (
    <div class="lessons">
      {seats.people.map(({ seat, person }) => (
        <ul class="hints" key={seat}>
          {person !== "alone" && (
            <li style={{ color: game.about.seats?.[seat]?.colour }}>
              <bdi>{names[seat]}</bdi>
            </li>
          )}
          {controlHints(game, options, person)
            .filter(({ name }) => name !== REWIND)
            .map((hint) => (
              <Hint key={hint.name} hint={hint} spent={used.value.includes(`${seat} ${hint.name}`)} />
            ))}
        </ul>
      ))}
    </div>
  );
}
