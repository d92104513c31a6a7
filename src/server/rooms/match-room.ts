import { randomBytes, randomInt } from "node:crypto";
import { type Client, CloseCode, matchMaker, Room, ServerError } from "@colyseus/core";
import { findGame, type Game } from "../../core/game.ts";
import {
  type Arrival,
  CHECK_TICKS,
  CLOSED,
  CODE,
  type Ending,
  MATCH_LIMITS,
  type MatchStart,
  type PlayerView,
  TO_SERVER,
  type ToBrowser,
  type ToServer,
} from "../../core/match-protocol.ts";
import { reason, Refusal } from "../../core/refusal.ts";
import { MAX_SEED } from "../../core/rules.ts";
import { errorDetails } from "../log.ts";
import type { Services } from "../services.ts";
import type { Shares } from "../shares.ts";
import { checkRules } from "./admission.ts";
import { Relay } from "./relay.ts";
import { Seating } from "./seating.ts";

const WATCH_MS = 250;

/** Why a room cannot be opened. */
export const NO_ROOM = {
  full: "Every room on this server is in use. Try again in a while.",
  share: "Too many rooms are open from your network. Try again when one has closed.",
};

/** What the process gives each of its rooms. */
export interface RoomServices extends Pick<Services, "catalog" | "log" | "now"> {
  /** Where browsers reach this process, if not where they found the page. */
  publicAddress(): string | undefined;
  openers: Shares;
}

/** `opener` is the address that a new room counts against. */
export type Opening = Arrival & { opener: string };

interface Member {
  ticket: string;
  name: string;
  ready: boolean;
  ping: number | null;
  client: Client | undefined;
  /** While there is no client: until when their seat is held. */
  heldUntil: number;
}

interface Match extends Pick<MatchStart, "id" | "setup" | "names"> {
  players: readonly Member[];
  relay: Relay;
}

async function newCode(): Promise<string> {
  const { letters, length } = CODE;
  const code = Array.from({ length }, () => letters[randomInt(letters.length)]).join("");
  return (await matchMaker.getRoomById(code)) ? newCode() : code;
}

/** A room: the people in it, and one match after another. */
export class MatchRoom extends Room {
  /** It outlives its connections while a seat is held. */
  override autoDispose = false;
  /** There is no state for Colyseus to patch. */
  override patchRate = 60_000;
  override maxMessagesPerSecond = MATCH_LIMITS.messagesPerSecond;
  /** By ticket. A player who left in mid-match is no longer here, but has their seat until it ends. */
  readonly #members = new Map<string, Member>();
  #services!: RoomServices;
  #game!: Game;
  #seating!: Seating<Member>;
  #share: Disposable | undefined;
  #quick = false;
  #match: Match | undefined;
  #last: { match: Match; ending: Ending } | undefined;
  #closesAt = 0;

  override async onCreate(given: Opening & { services: RoomServices; quick: boolean }): Promise<void> {
    if (matchMaker.stats.local.roomCount >= MATCH_LIMITS.rooms)
      throw new ServerError(CLOSED.refused, NO_ROOM.full);
    this.#services = given.services;
    this.#quick = given.quick;
    this.#game = await findGame(given.services.catalog, given.game);
    this.#seating = new Seating(this.#game.rules);
    this.roomId = await newCode();
    this.#share = given.services.openers.take(given.opener);
    if (!this.#share) throw new ServerError(CLOSED.refused, NO_ROOM.share);
    await this.setMatchmaking({
      metadata: { game: this.#game.rules.id },
      publicAddress: given.services.publicAddress(),
    });
    this.#closesAt = this.#services.now() + 1000 * this.seatReservationTimeout;
    this.setTimestep(() => this.#watch(), WATCH_MS);
    this.#listen();
  }

  override onJoin(client: Client, arrival: Arrival & { wantsSeat?: boolean }): void {
    try {
      checkRules(this.#game, arrival);
    } catch (error) {
      throw new ServerError(CLOSED.refused, reason(error));
    }
    const member = this.#members.get(arrival.ticket) ?? this.#enrol(arrival);
    const replaced = member.client;
    member.client = client;
    client.userData = member;
    replaced?.leave(CLOSED.replaced);

    const seat = this.#seating.seatOf(member);
    if (seat !== null) this.#match?.relay.excuse(seat);
    this.#changed();
    if (this.#match) this.#sendMatch(member, this.#match, seat);
    else if (this.#last && arrival.interrupted) {
      const { match, ending } = this.#last;
      const had = match.players.findIndex(({ ticket }) => ticket === member.ticket);
      this.#sendMatch(member, match, had < 0 ? null : had);
      this.#send(member, "end", ending);
    }
  }

  override onLeave(client: Client, code?: number): void {
    const member = this.#memberOf(client);
    if (!member) return;
    member.client = undefined;
    member.ready = false;
    member.heldUntil = this.#services.now() + MATCH_LIMITS.rejoinMs;
    const seat = this.#seating.seatOf(member);
    if (seat !== null) this.#match?.relay.excuse(seat);
    if (seat === null || code === CloseCode.CONSENTED) this.#remove(member);
    this.#changed();
  }

  override onDispose(): void {
    this.#share?.[Symbol.dispose]();
  }

  override onBeforeShutdown(): void {
    this.#end({ reason: "stopped" });
    super.onBeforeShutdown();
  }

  /** One room's trouble must not end the process. */
  override onUncaughtException({ cause }: Error): void {
    if (!(cause instanceof ServerError || cause instanceof Refusal))
      this.#services.log("error", errorDetails(cause));
  }

  #listen(): void {
    const seating = this.#seating;
    const on = <Type extends keyof ToServer>(
      type: Type,
      act: (member: Member, message: ToServer[Type]) => void,
    ): void =>
      void this.onMessage(type, TO_SERVER[type], (client: Client, message: unknown) => {
        const member = this.#memberOf(client);
        if (member) act(member, message as ToServer[Type]);
      });
    const betweenMatches: typeof on = (type, act) =>
      on(type, (member, message) => {
        if (this.#match) return;
        act(member, message);
        this.#changed();
      });
    const fromPlayer = <Type extends keyof ToServer>(
      type: Type,
      act: (seat: number, message: ToServer[Type], relay: Relay) => void,
    ): void =>
      on(type, (member, message) => {
        const seat = seating.seatOf(member);
        if (this.#match && seat !== null) act(seat, message, this.#match.relay);
      });

    betweenMatches("choose", (member, options) => seating.choose(member, options));
    betweenMatches("sit", (member, sit) => (sit ? seating.sit(member) : seating.stand(member)));
    betweenMatches("rename", (member, name) => (member.name = name));
    betweenMatches("ready", (member, ready) => {
      member.ready = ready && seating.seatOf(member) !== null;
      if (seating.allReady) this.#start();
    });
    on("ping", (member, ping) => {
      member.ping = ping;
      if (seating.seatOf(member) !== null) this.#showRoom();
    });
    fromPlayer("inputs", (seat, [from, ...inputs], relay) => {
      const returning = relay.isAbsent(seat);
      relay.accept(seat, from!, inputs);
      if (returning) this.#changed();
    });
    fromPlayer("away", (seat, _, relay) => {
      relay.excuse(seat);
      this.#changed();
    });
    fromPlayer("check", (seat, check, relay) => {
      if (check.tick > relay.ticks || check.tick % CHECK_TICKS !== 0) return;
      this.broadcast("check", check, { except: seating.players[seat]!.client! });
    });
    fromPlayer("end", (seat, word) => this.#end({ ...word, seat }));
  }

  #memberOf(client: Client): Member | undefined {
    const member = client.userData as Member | undefined;
    return member?.client === client ? member : undefined;
  }

  get #spectators(): number {
    return [...this.#members.values()].filter((member) => this.#seating.seatOf(member) === null).length;
  }

  get #seatFree(): boolean {
    return !this.#match && this.#seating.hasRoom;
  }

  #enrol({ ticket, name, wantsSeat }: Arrival & { wantsSeat?: boolean }): Member {
    if (!this.#seatFree && wantsSeat) throw new ServerError(CLOSED.seatTaken, "Somebody else took the seat.");
    if (!this.#seatFree && this.#spectators >= MATCH_LIMITS.spectators)
      throw new ServerError(
        CLOSED.refused,
        `That room is full: ${MATCH_LIMITS.spectators} are already watching.`,
      );
    const member = { ticket, name, ready: false, ping: null, client: undefined, heldUntil: 0 };
    this.#members.set(ticket, member);
    if (this.#seatFree) this.#seating.sit(member);
    return member;
  }

  #isIn(member: Member): boolean {
    return this.#members.get(member.ticket) === member;
  }

  #remove(member: Member): void {
    const seating = this.#seating;
    const seat = seating.seatOf(member);
    this.#members.delete(member.ticket);
    if (seat === null) return;
    if (!this.#match) return seating.stand(member);
    const staying = seating.players.filter((player) => this.#isIn(player));
    if (staying.length < this.#game.rules.seats(seating.options).min) this.#end({ reason: "left", seat });
  }

  #start(): void {
    const { players, options } = this.#seating;
    const match = {
      id: randomBytes(8).toString("hex"),
      setup: { seed: randomInt(MAX_SEED + 1), seats: players.length, options },
      names: this.#playerViews().map(({ name }) => name),
      players: [...players],
      relay: new Relay(players.length, (news) => this.broadcast("ticks", news)),
    };
    this.#match = match;
    this.#seating.unready();
    for (const member of this.#members.values()) this.#sendMatch(member, match, this.#seating.seatOf(member));
  }

  #end(ending: Ending): void {
    const match = this.#match;
    if (!match) return;
    this.#match = undefined;
    this.#last = { match, ending };
    this.broadcast("end", ending);
    for (const player of match.players) if (!this.#isIn(player)) this.#seating.stand(player);
    const { setup, relay } = match;
    const game = this.#game.rules.id;
    this.#services.log("match", { game, seats: setup.seats, ticks: relay.ticks, ending: ending.reason });
    this.#changed();
  }

  #watch(): void {
    const now = this.#services.now();
    const relay = this.#match?.relay;
    if (relay?.pass(WATCH_MS)) this.#changed();
    if (relay?.ticks === MATCH_LIMITS.matchTicks) this.#end({ reason: "too-long" });
    if (relay && this.#seating.players.some((_, seat) => !relay.isAbsent(seat)))
      this.#closesAt = now + MATCH_LIMITS.idleMs;
    for (const member of this.#members.values()) {
      if (member.client || now < member.heldUntil) continue;
      this.#remove(member);
      this.#changed();
    }
    if (now >= this.#closesAt) void this.disconnect(CLOSED.idle);
  }

  /** Call after anything that people do. */
  #changed(): void {
    const peopled = this.#members.size > 0;
    this.#closesAt = this.#services.now() + (peopled ? MATCH_LIMITS.idleMs : 0);
    const waiting = peopled && this.#seatFree && this.#seating.players.every(({ client }) => client);
    // A room that is closing has been taken off the list, and must not put itself back.
    if (!this.hasReachedMaxClients()) void this.setPrivate(!(this.#quick && waiting));
    this.#showRoom();
  }

  #playerViews(): PlayerView[] {
    return this.#seating.players.map((player, seat) => {
      const connected = this.#match?.relay.isAbsent(seat) ? "away" : "here";
      const presence = player.client ? connected : this.#isIn(player) ? "dropped" : "gone";
      return { name: player.name || `Guest ${seat + 1}`, ready: player.ready, presence, ping: player.ping };
    });
  }

  #showRoom(): void {
    const shared = {
      code: this.roomId,
      quick: this.#quick,
      options: this.#seating.options,
      players: this.#playerViews(),
      spectators: this.#spectators,
    };
    for (const member of this.#members.values())
      this.#send(member, "room", { ...shared, seat: this.#seating.seatOf(member) });
  }

  #sendMatch(member: Member, { id, setup, names, relay }: Match, seat: number | null): void {
    this.#send(member, "start", { id, setup, names, seat, inputs: relay.log });
  }

  #send<Type extends keyof ToBrowser>({ client }: Member, type: Type, message: ToBrowser[Type]): void {
    client?.send(type as string, message);
  }
}
