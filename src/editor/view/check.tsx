import { effect, type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { clock } from "../../core/format.ts";
import type { Problem } from "../../core/level.ts";
import { hidden } from "../../shell/devices.ts";
import { dialogs } from "../../shell/routes.ts";
import { nameOf } from "../../shell/storage/profiles.ts";
import type { Draft } from "../draft.ts";
import { botTrials, TRIALS, type Verdict } from "../model/bot-trials.ts";
import { sameCell } from "../model/cells.ts";
import type { Workbench } from "../model/workbench.ts";
import { Section } from "./controls.tsx";
import { Icon } from "./icons.tsx";
import { testPlay } from "./test-play.tsx";

/** The bots wait for a lull, and then play in slices far shorter than a frame. */
const BOT_MS = { lull: 350, slice: 4 } as const;

/** The verdicts so far. A new name or author does not start the bots again. */
export function useBotTrials({ kit, bench }: Draft): ReadonlySignal<readonly Verdict[]> {
  const verdicts = useSignal<readonly Verdict[]>([]);
  const layout = useComputed(() => JSON.stringify([bench.level.rows, bench.level.settings]));
  const trials = useComputed(
    () =>
      layout.value && bench.problems.peek().length === 0 && botTrials(kit.game, bench.history.level.peek()),
  );
  useLayoutEffect(() => trials.subscribe(() => (verdicts.value = [])), []);
  useLayoutEffect(
    () =>
      effect(() => {
        const steps = trials.value;
        if (!steps || bench.stroking.value || hidden.value || dialogs.value.length > 0) return undefined;
        let timer = setTimeout(function work() {
          for (const end = performance.now() + BOT_MS.slice; performance.now() < end;) {
            const { done, value } = steps.next();
            if (done) return;
            if (value) verdicts.value = [...verdicts.peek(), value];
          }
          timer = setTimeout(work);
        }, BOT_MS.lull);
        return () => clearTimeout(timer);
      }),
    [],
  );
  return verdicts;
}

/** The whole check in a few words. */
export function summary(problems: readonly Problem[], [best]: readonly Verdict[]): string {
  if (problems.length > 0) return `${problems.length} ${problems.length === 1 ? "problem" : "problems"}`;
  if (!best) return "The bots are playing…";
  return best.cleared > 0 ? `A bot clears it in ${clock(best.typical.ticks)}` : "The ace bot cannot clear it";
}

/** Each press points at the next cell that has the problem. */
function ProblemRow({ bench, alike }: { bench: Workbench; alike: Problem[] }): JSX.Element {
  const cells = alike.flatMap(({ cell }) => cell ?? []);
  const { message } = alike[0]!;
  const point = (): void =>
    bench.move(cells[cells.findIndex((cell) => sameCell(cell, bench.cursor.value)) + 1] ?? cells[0]);
  return (
    <li>
      {cells.length > 0 ? (
        <button onClick={point}>
          {message} <small>{cells.length > 1 ? `Show ${cells.length}` : "Show"}</small>
        </button>
      ) : (
        <p>{message}</p>
      )}
    </li>
  );
}

function verdictText({ cleared, typical }: Verdict): string {
  if (cleared > 0) return `Clears ${cleared} of ${TRIALS.seeds.length}, in ${clock(typical.ticks)}`;
  return `${typical.outcome === "lost" ? "Game over at" : "Not done after"} ${clock(typical.ticks)}`;
}

export function Check({
  draft,
  verdicts,
}: {
  draft: Draft;
  verdicts: ReadonlySignal<readonly Verdict[]>;
}): JSX.Element {
  const { bench } = draft;
  const problems = bench.problems.value;
  const row = (skill: Verdict["skill"], index: number): JSX.Element => {
    const verdict = verdicts.value[index];
    return (
      <li key={skill}>
        <button
          title={`Watch the ${skill} bot`}
          aria-disabled={!verdict}
          onClick={() => verdict && testPlay(draft, { skill, seed: verdict.typical.seed })}
        >
          <b>{nameOf(skill)}</b> <span>{verdict ? verdictText(verdict) : "Playing…"}</span>
          <Icon name="play" />
        </button>
      </li>
    );
  };
  return problems.length > 0 ? (
    <Section class="check box faulty" title="Check" note={summary(problems, [])}>
      <ul class="problems">
        {[...Map.groupBy(problems, ({ message }) => message)].map(([message, alike]) => (
          <ProblemRow key={message} bench={bench} alike={alike} />
        ))}
      </ul>
    </Section>
  ) : (
    <Section class="check box" title="Check" note="No problems. Watch a bot:">
      <ul class="verdicts">{TRIALS.skills.map(row)}</ul>
    </Section>
  );
}
