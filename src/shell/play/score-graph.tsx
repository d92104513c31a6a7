import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { clock } from "../../core/format.ts";
import type { Game } from "../../core/game.ts";
import { clamp } from "../../core/geometry.ts";
import { seconds } from "../../core/time.ts";
import { KEYFRAME_TICKS, type Timeline } from "../../core/timeline.ts";

const MOST_POINTS = 160;
const MOST_MARKS = 80;

interface MomentsProps {
  timeline: Timeline;
  /** From 0 at the top to 100. */
  height?(tick: number): number;
}

/** Deaths as red dots and cleared levels as pale diamonds, along the width of the parent. */
export function Moments({ timeline, height = () => 50 }: MomentsProps): JSX.Element {
  const every = Math.ceil(timeline.marks.length / MOST_MARKS);
  return (
    <>
      {timeline.marks
        .filter((_, index) => index % every === 0)
        .map(({ tick, type }, index) => (
          <i
            key={index}
            class={`mark ${type}`}
            style={{ left: `${(100 * tick) / timeline.length}%`, top: `${height(tick)}%` }}
          />
        ))}
    </>
  );
}

/** Each seat's score over the run, whose cursor must be at the end. Picking a moment calls `onPick`. */
export function ScoreGraph({
  game,
  timeline,
  onPick,
}: {
  game: Game;
  timeline: Timeline;
  onPick(tick: number): void;
}): JSX.Element {
  const cursor = useSignal(0);
  const length = Math.max(1, timeline.length);
  const every = Math.ceil(timeline.keyframes.length / MOST_POINTS);
  const points = [
    ...timeline.keyframes.flatMap(({ scores }, index) =>
      index % every ? [] : [{ tick: index * KEYFRAME_TICKS, scores }],
    ),
    { tick: length, scores: timeline.standing.scores },
  ];
  const top = Math.max(1, ...points.flatMap(({ scores }) => scores));
  const y = (scores: number[], seat: number): number => 96 - (92 * Math.max(0, scores[seat] ?? 0)) / top;
  const height = (tick: number): number => {
    const after = Math.max(
      1,
      points.findIndex((point) => point.tick >= tick),
    );
    const [a, b] = [points[after - 1]!, points[after]!];
    return y(a.scores, 0) + ((y(b.scores, 0) - y(a.scores, 0)) * (tick - a.tick)) / (b.tick - a.tick || 1);
  };
  const several = timeline.setup.seats > 1;
  return (
    <div class="graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {timeline.tallies.map((_, seat) => {
          const line = points
            .map(({ tick, scores }) => `${(100 * tick) / length},${y(scores, seat)}`)
            .join(" ");
          return (
            <g
              key={seat}
              style={{ color: (several && game.about.seats?.[seat]?.colour) || game.about.accent }}
            >
              <polygon points={`0,100 ${line} 100,100`} />
              <polyline points={line} stroke-dasharray={seat ? `${12 - 3 * seat} 5` : undefined} />
            </g>
          );
        })}
      </svg>
      <Moments timeline={timeline} height={several ? () => 100 : height} />
      <input
        type="range"
        aria-label="Moment to watch"
        aria-valuetext={clock(cursor.value)}
        max={length}
        value={cursor.value}
        data-stride={Math.max(seconds(1), Math.round(length / 40))}
        onInput={({ currentTarget }) => (cursor.value = currentTarget.valueAsNumber)}
        onPointerMove={({ offsetX, currentTarget }) =>
          (cursor.value = Math.round(length * clamp(offsetX / currentTarget.offsetWidth, 0, 1)))
        }
        onClick={() => onPick(cursor.value)}
      />
      <span class="cursor" aria-hidden="true" style={{ left: `${(100 * cursor.value) / length}%` }}>
        {clock(cursor.value)}
      </span>
    </div>
  );
}
