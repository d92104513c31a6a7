import { signal } from "@preact/signals";
import type { Game } from "../../../core/game.ts";
import { readMatchOptions } from "../../../core/match-options.ts";
import { type MatchStart, type RoomView, rulesPrint } from "../../../core/match-protocol.ts";
import type { Options } from "../../../core/options.ts";
import { lastChoice } from "../../storage/choices.ts";
import { newId } from "../../storage/drawer.ts";
import { libraryReady } from "../../storage/library.ts";
import { PREFIX } from "../../storage/trouble.ts";
import { Line } from "./line.ts";
import { Match } from "./match.ts";
import { ownName } from "./own-name.ts";

/** It lasts through a reload, and each tab has its own, so two tabs are two players. */
function tabTicket(): string {
  const key = `${PREFIX}/ticket`;
  const fresh = newId() + newId();
  try {
    if (!sessionStorage.getItem(key)) sessionStorage.setItem(key, fresh);
    return sessionStorage.getItem(key)!;
  } catch {
    return fresh;
  }
}

const ticket = tabTicket();

/** This screen's stay in one room. */
export class Visit {
  readonly game: Game;
  readonly line: Line;
  readonly view = signal<RoomView | undefined>(undefined);
  /** The match under way, or the last one until its results are put away. */
  readonly match = signal<Match | undefined>(undefined);
  /** Choices that the server has not answered yet. Without it, a slider would lag by a round trip. */
  readonly draft = signal<Options | undefined>(undefined);
  readonly #listening = new AbortController();
  readonly #choiceKey: string;

  constructor(game: Game) {
    this.game = game;
    this.#choiceKey = `${game.rules.id}/online`;
    const rules = rulesPrint(game.rules);
    const match = (): Match | undefined => this.match.peek();
    this.line = new Line(
      () => ({ game: game.rules.id, rules, name: ownName(), ticket, interrupted: !!match()?.underWay }),
      {
        room: (view) => (this.view.value = view),
        start: (start) => this.#start(start),
        ticks: (ticks) => match()?.receive(ticks),
        check: (check) => match()?.check(check),
        end: (ending) => match()?.end(ending),
      },
    );
    this.line.closed.subscribe((closed) => closed && match()?.end({ reason: "cut-off" }));
    addEventListener("pagehide", () => match()?.keeper.save({ closing: true }), this.#listening);
    const hide = (): void => {
      if (document.hidden) this.line.send("away", null);
    };
    document.addEventListener("visibilitychange", hide, this.#listening);
  }

  async open(path: string, { hosting = false } = {}): Promise<void> {
    await libraryReady;
    await this.line.open(path);
    const usual = lastChoice.get(this.#choiceKey);
    if (!hosting || !usual) return;
    try {
      this.line.send("choose", readMatchOptions(this.game.rules, usual.options));
    } catch {
      // They were chosen in a release with other options, so the defaults stand.
    }
  }

  choose(options: Options): void {
    this.draft.value = options;
    if (this.view.peek()?.seat === 0) lastChoice.set(this.#choiceKey, { options, lineup: [] });
    void this.line.ask("choose", options).then(() => {
      if (this.draft.peek() === options) this.draft.value = undefined;
    });
  }

  /** Going elsewhere in mid-match may be a slip, so the seat is held unless the player has said that they are leaving. */
  close(): void {
    const match = this.match.peek();
    match?.keeper.save();
    this.#listening.abort();
    this.line.leave({ holdSeat: !!match?.underWay });
  }

  #start(start: MatchStart): void {
    const last = this.match.peek();
    const same = last?.id === start.id && last.seat === start.seat;
    if (!same) last?.keeper.save();
    this.match.value = same ? last : new Match(this.game, start, this.line);
    this.match.value.join(start.inputs);
  }
}
