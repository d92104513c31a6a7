import type { ComponentChildren, JSX } from "preact";
import { clock, scoreText } from "../../core/format.ts";
import type { Game } from "../../core/game.ts";
import { dateText, Row } from "../menus/widgets.tsx";
import { modeText } from "../play/record.ts";
import { amendRun, type RunRecord, runs } from "../storage/runs.ts";

export function Star({ id }: { id: string }): JSX.Element {
  const starred = runs.value.get(id)?.starred ?? false;
  return (
    <button
      class="round"
      aria-label="Star, to keep for good"
      aria-pressed={starred}
      onClick={() => void amendRun(id, { starred: !starred })}
    >
      {starred ? "★" : "☆"}
    </button>
  );
}

/** A stored run in a list, with whatever can be done with it. */
export function RunRow({
  game,
  run,
  children,
}: {
  game: Game;
  run: RunRecord;
  children: ComponentChildren;
}): JSX.Element {
  const score = run.result.scores.map((each) => scoreText(each, run.timed)).join(" : ");
  const facts = [
    run.names.join(", "),
    modeText(game, run),
    run.lineup.length === 1 && `level ${run.result.level}`,
    clock(run.ticks),
    !run.title && run.practice && "practice",
    dateText(run.updated),
  ];
  return (
    <Row
      label={
        <>
          <b style={{ color: game.about.accent }}>{run.title || game.about.title}</b>{" "}
          <span class="figure">{score}</span>
        </>
      }
      hint={facts.filter(Boolean).join(" · ")}
    >
      {children}
    </Row>
  );
}
