// Games and boards by the names in an address.
import { type Catalog, findGame, type Game } from "../../core/game.ts";
import { quote, Refusal } from "../../core/refusal.ts";
import type { Board } from "../../core/rules.ts";
import { Denial } from "../denial.ts";

export const gameNamed = (catalog: Catalog, name: string): Promise<Game> =>
  findGame(catalog, name).catch((error: unknown) => {
    throw error instanceof Refusal ? new Denial(404, error.message) : error;
  });

export function boardNamed({ rules, about }: Game, id: string): Board {
  const board = rules.boards.find((known) => known.id === id);
  if (board) return board;
  const known = rules.boards.map((other) => other.id).join(", ");
  throw new Denial(404, `${about.title} has no board ${quote(id)}.${known && ` Its boards are ${known}.`}`);
}
