// What is asked of the server over HTTP, before there is a room to talk to.
import { ROOMS_API, tidyCode, type Venue } from "../../../core/match-protocol.ts";
import { Refusal } from "../../../core/refusal.ts";

export const ANSWER_MS = 10_000;

/** Trying again later may work. */
export class Unreachable extends Refusal {}

export const noAnswer = (): Unreachable =>
  new Unreachable("The server does not answer. Check your connection, and try again.");

const BUSY = [429, 503];

export async function request<Answer>(path: string, sent?: object): Promise<Answer> {
  const response = await fetch(path, {
    signal: AbortSignal.timeout(ANSWER_MS),
    ...(sent && { method: "POST", body: JSON.stringify(sent) }),
  }).catch(() => Promise.reject(noAnswer()));
  const answer = (await response.json().catch(() => null)) as (Answer & { error?: unknown }) | null;
  if (response.ok && answer) return answer;
  if (typeof answer?.error === "string")
    throw new (BUSY.includes(response.status) ? Unreachable : Refusal)(answer.error);
  if (response.status > 501) throw noAnswer();
  throw new Unreachable(
    "This site has no match server. Every game still plays at this screen, and the five-quarters command serves matches.",
  );
}

export const findVenue = (): Promise<Venue> => request(ROOMS_API.rooms);

export function roomPath(typed: string): string {
  const code = tidyCode(typed);
  if (!code) throw new Refusal("A room’s code is six letters.");
  return ROOMS_API.room(code);
}
