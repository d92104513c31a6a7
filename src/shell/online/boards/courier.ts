// Sends runs and fetches seeds in the background. It acts when something happens, and never polls.
import { computed, signal } from "@preact/signals";
import { API, Receipt, worthRetrying } from "../../../core/board-api.ts";
import { reason } from "../../../core/refusal.ts";
import { notify } from "../../notices.tsx";
import { libraryReady } from "../../storage/library.ts";
import { me } from "../../storage/profiles.ts";
import type { RunRecord } from "../../storage/runs.ts";
import { runScoreText } from "../../storage/standings.ts";
import { greet, startAfresh, topUp } from "./account.ts";
import { claims, setClaim } from "./claims.ts";
import { identities } from "./identities.ts";
import { dayOfRun, fileOf, sortOutbox, toSend, waiting } from "./outbox.ts";
import { callFor, failedWith, findServer, Setback } from "./server.ts";

/** While a run is waiting. After the last, it waits for the player to come back or play again. */
const RETRY_MS = [3000, 10_000, 30_000, 120_000];

/** Why the last round failed, and the runs that were left waiting. */
export const holdUp = signal<{ reason: string; runs: readonly string[] } | undefined>(undefined);

async function send(run: RunRecord, profile: string): Promise<void> {
  const file = await fileOf(run);
  const { token, publishing, renamed } = identities.get(profile)!;
  // Either may have changed since this round began. A new name has to go first, in the next.
  if (!publishing || renamed) return;
  const day = dayOfRun(run);
  const path = day === undefined ? API.entries : `${API.entries}?day=${day}`;
  try {
    const { entry } = await callFor(Receipt, path, { method: "POST", token, file });
    setClaim(run.id, "sent", entry.id);
  } catch (error) {
    if (failedWith(error, 401, 403)) return startAfresh(profile);
    if (!(error instanceof Setback) || worthRetrying(error.status)) throw error;
    setClaim(run.id, "refused", error.message);
    // Its results may be long gone from the screen.
    if (!location.hash.includes(run.id))
      notify(`Your score of ${runScoreText(run)} was not ranked. ${error.message}`);
  }
}

const everyone = (): Set<string> => new Set([me.value, ...identities.all.keys()]);

async function deliver(): Promise<void> {
  await libraryReady;
  await sortOutbox();
  await findServer();
  const failures: unknown[] = [];
  // One run that cannot be read or checked must not hold up the others.
  const carryOn = (error: unknown): void => {
    if (failedWith(error, 429, 503)) throw error;
    failures.push(error);
  };
  for (const profile of everyone()) {
    await greet(profile);
    for (const run of toSend(profile)) await send(run, profile).catch(carryOn);
    await topUp(profile).catch(carryOn);
  }
  if (failures.length > 0) throw failures[0];
}

let turn: Promise<unknown> = Promise.resolve();

/** After whatever is under way, so that a removal is never overtaken by a run or a name. */
export function inTurn(work: () => Promise<void>): Promise<void> {
  const done = turn.then(work);
  turn = done.catch(() => {});
  return done;
}

let queued = false;
let retry: ReturnType<typeof setTimeout> | undefined;

function makeRound(retries: number): void {
  if (queued) return;
  queued = true;
  void inTurn(async () => {
    queued = false;
    clearTimeout(retry);
    try {
      await deliver();
      holdUp.value = undefined;
    } catch (error) {
      const runs = [...everyone()].flatMap(toSend).map(({ id }) => id);
      holdUp.value = { reason: reason(error), runs };
      const wait = RETRY_MS[retries];
      const asked = error instanceof Setback ? error.waitMs : 0;
      if (wait && runs.length > 0) retry = setTimeout(() => makeRound(retries + 1), Math.max(wait, asked));
    }
  });
}

export const sendNow = (): void => makeRound(0);

export function startCourier(): void {
  // As text, so that a run being saved, or a drawer being read again, starts no round.
  const errands = computed(() =>
    JSON.stringify([
      me.value,
      [...identities.all].sort(([a], [b]) => a.localeCompare(b)),
      claims.all.size,
      waiting.value.map(({ id }) => id),
    ]),
  );
  errands.subscribe(sendNow);
  addEventListener("online", sendNow);
  document.addEventListener("visibilitychange", () => !document.hidden && holdUp.peek() && sendNow());
}
