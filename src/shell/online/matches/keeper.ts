import type { Game } from "../../../core/game.ts";
import type { MatchStart } from "../../../core/match-protocol.ts";
import type { GameEvent } from "../../../core/rules.ts";
import type { Timeline } from "../../../core/timeline.ts";
import { newAwards } from "../../play/awards.ts";
import { newRecord, progressOf } from "../../play/record.ts";
import { dropSpareRecordings, holdLatest } from "../../storage/library.ts";
import { me, remoteSitter } from "../../storage/profiles.ts";
import { type RunRecord, runs } from "../../storage/runs.ts";
import { Saver } from "../../storage/saver.ts";
import { canForfeit, forfeited } from "./forfeit.ts";

/** Stores a match's confirmed ticks as an ordinary run. It is always a finished one: it cannot be continued alone. */
export class Keeper {
  record: RunRecord;
  readonly #game: Game;
  readonly #timeline: Timeline;
  readonly #seat: number | null;
  readonly #saver: Saver;

  constructor(game: Game, timeline: Timeline, { id, names, seat }: MatchStart) {
    this.#game = game;
    this.#timeline = timeline;
    this.#seat = seat;
    // After a reload, this finds what was saved before it.
    const runId = `${id}_${seat ?? "watched"}`;
    const stored = runs.peek().get(runId);
    const lineup = names.map((name, each) => (each === seat ? me.peek() : remoteSitter(name)));
    this.record = stored ?? newRecord(timeline, lineup, { id: runId, names, finished: true });
    this.#saver = new Saver(timeline, stored);
  }

  /** Call with each confirmed tick's events. */
  award(events: readonly GameEvent[]): void {
    if (events.length === 0) return;
    const { record } = this;
    // Like bots, the others earn nothing here.
    const lineup = record.lineup.map((sitter, seat) => (seat === this.#seat ? sitter : "idle"));
    const awards = newAwards(this.#game, { ...record, lineup }, this.#timeline, events);
    if (awards) this.record = { ...record, awards };
  }

  /** If no later save comes, it was this player who left. */
  save(how: { closing?: boolean } = {}): void {
    if (this.#timeline.length > this.record.ticks) void this.#store(how, this.#seat);
  }

  /** The last save. A match that is `annulled` stays as a replay, and counts in nobody's profile. */
  close({ annulled = false, quitter = null }: { annulled?: boolean; quitter?: number | null }): void {
    if (annulled) this.record = { ...this.record, lineup: this.record.names.map(remoteSitter) };
    if (this.#timeline.length >= Math.max(1, this.record.ticks))
      void this.#store({}, quitter).then(dropSpareRecordings);
  }

  #store(how: { closing?: boolean }, quitter: number | null): Promise<boolean> {
    const updated = Math.max(Date.now(), this.record.updated + 1);
    const progress = progressOf(this.#timeline);
    if (quitter !== null && canForfeit(this.#game.rules, this.#timeline.setup))
      Object.assign(progress.result, forfeited(progress.result, quitter));
    this.record = { ...this.record, ...progress, updated };
    holdLatest(this.record, this.#timeline);
    return this.#saver.save(this.record, how);
  }
}
