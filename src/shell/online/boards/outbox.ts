// Finished runs that the server has not had yet.
import { computed } from "@preact/signals";
import { createStore, del, get, keys, set } from "idb-keyval";
import { BOARD_LIMITS } from "../../../core/board-api.ts";
import type { Bytes } from "../../../core/container.ts";
import { DAY_MS, dayOf } from "../../../core/daily.ts";
import { findGame } from "../../../core/game.ts";
import { inputsOnly, replayOf, writeReplay } from "../../../core/replay.ts";
import { arcade } from "../../arcade.ts";
import { openRun } from "../../storage/library.ts";
import { type RunRecord, runs } from "../../storage/runs.ts";
import { hasScore, newestFirst } from "../../storage/standings.ts";
import { PREFIX } from "../../storage/trouble.ts";
import { claims, obstacle, setClaim } from "./claims.ts";
import { identities } from "./identities.ts";

/** By run: the file to send, which outlasts the run's own recording. */
const copies = createStore(`${PREFIX}/outbox`, "copies");

export const dayOfRun = ({ daily }: RunRecord): number | undefined =>
  daily ? dayOf(Date.parse(daily)) : undefined;

/** A daily run needs no seed, so it has a claim for as long as its board takes runs. */
function isOpen(run: RunRecord): boolean {
  const claim = claims.get(run.id);
  if (claim) return claim.state === "open";
  const day = dayOfRun(run);
  const taking = day !== undefined && day >= dayOf(Date.now() - BOARD_LIMITS.dailyGraceMs);
  return taking && run.kept && !run.imported && !obstacle(run);
}

/** Oldest first. Some may be waiting for the player to agree. */
export const waiting = computed(() =>
  newestFirst.value.filter((run) => run.finished && !run.practice && hasScore(run) && isOpen(run)).reverse(),
);

export const toSend = (profile: string): RunRecord[] =>
  identities.get(profile)?.publishing ? waiting.value.filter((run) => run.lineup[0] === profile) : [];

const copyOf = (id: string): Promise<Bytes | undefined> =>
  Promise.try(() => get<Bytes>(id, copies)).catch(() => undefined);

export async function fileOf({ id, game }: RunRecord): Promise<Bytes> {
  const copy = await copyOf(id);
  if (copy) return copy;
  const { timeline } = await openRun((await findGame(arcade.catalog, game)).rules, id);
  const file = await writeReplay(inputsOnly(replayOf(timeline, [])));
  // With no room for a copy, it can still be sent now.
  await Promise.try(() => set(id, file, copies)).catch(() => {});
  return file;
}

/** Copies what is to be sent, withholds what is not, and forgets what nobody can ask about any more. */
export async function sortOutbox(): Promise<void> {
  for (const run of waiting.value) {
    const publishing = identities.get(run.lineup[0]!)?.publishing;
    if (publishing === false) setClaim(run.id, "withheld");
    else if (!run.kept && !(await copyOf(run.id))) claims.set(run.id, undefined);
    else if (publishing) {
      if (!claims.get(run.id)) setClaim(run.id, "open");
      await fileOf(run).catch(() => {});
    }
  }

  const stillWaiting = (id: string): boolean => waiting.value.some((run) => run.id === id);
  for (const id of await Promise.try(() => keys<string>(copies)).catch(() => [])) {
    if (claims.get(id)?.state !== "open") await del(id, copies);
  }
  // With an empty ledger, it may be that the ledger could not be read.
  if (runs.value.size === 0) return;
  for (const [id, { changed }] of claims.all) {
    const run = runs.value.get(id);
    // A run that has just begun is not in the ledger yet.
    const gone = run ? !run.kept && !stillWaiting(id) : changed < Date.now() - DAY_MS;
    if (gone) claims.set(id, undefined);
  }
}
