import { Client, CloseCode, type Room, type SeatReservation } from "@colyseus/sdk";
import { signal } from "@preact/signals";
import {
  type Arrival,
  CLOSED,
  MATCH_LIMITS,
  ROOMS_API,
  type ToBrowser,
  type ToServer,
} from "../../../core/match-protocol.ts";
import { reason, Refusal } from "../../../core/refusal.ts";
import { ANSWER_MS, noAnswer, request, Unreachable } from "./requests.ts";

const PING = { everyMs: 1000, mostMissed: 5, samples: 3, worthTellingMs: 5 } as const;
const RETRY_MS = 1000;

const FAREWELLS: Readonly<Record<number, string>> = {
  [CloseCode.SERVER_SHUTDOWN]: "The server has stopped.",
  [CLOSED.replaced]: "You joined this room again in another tab.",
  [CLOSED.idle]: "The room closed, because nothing was happening in it.",
};

export type Hearers = { [Type in keyof ToBrowser]: (message: ToBrowser[Type]) => void };

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** A connection to a room, which mends itself while the server holds the seat. */
export class Line {
  /** The round trip in ms. */
  readonly ping = signal<number | null>(null);
  /** While it is down: how many more seconds it will keep trying. */
  readonly mending = signal<number | null>(null);
  /** Why it is down for good. */
  readonly closed = signal<string | undefined>(undefined);
  readonly #arrival: () => Arrival;
  readonly #hearers: Hearers;
  #room: Room | undefined;
  #pinging: ReturnType<typeof setInterval> | undefined;
  #left = false;

  constructor(arrival: () => Arrival, hearers: Hearers) {
    this.#arrival = arrival;
    this.#hearers = hearers;
  }

  async open(path: string): Promise<void> {
    const reservation = await request<SeatReservation>(path, this.#arrival());
    const joining = new Client(location.origin).consumeSeatReservation(reservation);
    try {
      const room = await Promise.race([joining, pause(ANSWER_MS)]);
      if (room) return this.#adopt(room);
    } catch (error) {
      const { code } = error as { code?: number };
      if (code === CLOSED.seatTaken) return this.open(path);
      if (code === CLOSED.refused) throw new Refusal(reason(error));
    }
    joining.then(
      (late) => late.leave(false),
      () => {},
    );
    throw noAnswer();
  }

  send<Type extends keyof ToServer>(type: Type, message: ToServer[Type]): void {
    this.#room?.send(type as string, message);
  }

  /** Settles once the server has dealt with it, or cannot. */
  async ask<Type extends keyof ToServer>(type: Type, message: ToServer[Type]): Promise<void> {
    await this.#room?.request(type as string, message).catch(() => {});
  }

  /** With `holdSeat`, the server takes it for a drop. */
  leave({ holdSeat = false } = {}): void {
    this.#left = true;
    this.#hangUp(!holdSeat);
  }

  #hangUp(forGood: boolean): void {
    const room = this.#room;
    this.#room = undefined;
    clearInterval(this.#pinging);
    room?.removeAllListeners();
    room?.onMessage("*", () => {});
    if (room?.connection.isOpen) void room.leave(forGood);
  }

  #adopt(room: Room): void {
    this.#room = room;
    // The SDK's own reconnection would not survive a reload, nor bring what was missed.
    room.reconnection.enabled = false;
    if (this.#left) return this.#hangUp(true);
    for (const [type, hear] of Object.entries(this.#hearers))
      room.onMessage(type, hear as (message: unknown) => void);
    room.onLeave((code) => void this.#mend(room, FAREWELLS[code]));

    // A dead link can stay open for minutes. Pings are counted, not timed, since a hidden page's timers crawl.
    let [missed, told] = [0, Infinity];
    let latest: number[] = [];
    const ping = (): void => {
      if (++missed > PING.mostMissed) return void this.#mend(room);
      if (missed > 1) return;
      room.ping((ms) => {
        missed = 0;
        // The least of a few, since a busy page is slow to notice an answer.
        latest = [...latest.slice(1 - PING.samples), ms];
        this.ping.value = Math.min(...latest);
        if (Math.abs(this.ping.value - told) >= PING.worthTellingMs)
          this.send("ping", (told = this.ping.value));
      });
    };
    this.#pinging = setInterval(ping, PING.everyMs);
    ping();
  }

  async #mend({ roomId }: Room, farewell?: string): Promise<void> {
    this.#hangUp(false);
    if (farewell) return void (this.closed.value = farewell);
    const deadline = performance.now() + MATCH_LIMITS.rejoinMs;
    const count = (): void =>
      void (this.mending.value = Math.max(0, Math.ceil((deadline - performance.now()) / 1000)));
    const counting = setInterval(count, RETRY_MS);
    count();
    while (!this.#room && !this.#left && !this.closed.peek()) {
      await this.open(ROOMS_API.room(roomId)).catch(async (error: unknown) => {
        if (error instanceof Unreachable && performance.now() < deadline) return pause(RETRY_MS);
        this.closed.value =
          error instanceof Unreachable ? "The connection to the server was lost." : "The room has closed.";
      });
    }
    clearInterval(counting);
    this.mending.value = null;
  }
}
