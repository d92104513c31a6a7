import { computed } from "@preact/signals";
import * as v from "valibot";
import { SKILLS, type Skill } from "../../core/game.ts";
import { Name } from "../../core/replay.ts";
import { Drawer } from "./drawer.ts";
import { memory } from "./settings.ts";

/** Every browser starts with these, unnamed, so an import adds to them rather than beside them. */
const GUESTS = ["player1", "player2", "player3", "player4"];

/** Only names are stored. Bests and lifetime figures are worked out from the runs. */
export const profiles = new Drawer("profiles", v.object({ name: Name }));

export const me = computed(() => {
  const id = memory.get("profile") ?? "";
  return profiles.all.has(id) || GUESTS.includes(id) ? id : GUESTS[0]!;
});

/** The present player first, and enough unnamed ones to make `count`. */
export function people(count = 1): string[] {
  const known = [...new Set([me.value, GUESTS[0]!, ...profiles.all.keys()])];
  return [...new Set([...known, ...GUESTS])].slice(0, Math.max(count, known.length));
}

/** A seat is taken by a bot's skill or a profile's id. */
export const isBot = (sitter: string): sitter is Skill =>
  sitter === "idle" || SKILLS.some((skill) => skill === sitter);

/** Somebody at another screen is known only by their name. No profile's id has a colon. */
const REMOTE = "online:";
export const remoteSitter = (name: string): string => REMOTE + name;

export function nameOf(sitter: string): string {
  if (sitter.startsWith(REMOTE)) return sitter.slice(REMOTE.length);
  if (isBot(sitter)) return sitter[0]!.toUpperCase() + sitter.slice(1);
  return profiles.get(sitter)?.name ?? (GUESTS.includes(sitter) ? `Player ${sitter.at(-1)}` : "Someone");
}
