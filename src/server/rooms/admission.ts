import { type Catalog, findGame, type Game } from "../../core/game.ts";
import { readMatchOptions } from "../../core/match-options.ts";
import { type Arrival, rulesPrint } from "../../core/match-protocol.ts";
import { Denial } from "../denial.ts";

/** Refuses a browser whose rules would play differently from ours, and so from the other players'. */
export function checkRules({ rules, about }: Game, arrival: Arrival): void {
  if (arrival.game !== rules.id) throw new Denial(409, `That room is playing ${about.title}.`);
  if (arrival.rules !== rulesPrint(rules)) {
    throw new Denial(
      409,
      `This page has a different revision of ${about.title} from the server’s, so a match would go out of step. Reload it to update.`,
    );
  }
}

/** The game that somebody has come to play, if they can. */
export async function admit(catalog: Catalog, arrival: Arrival): Promise<Game> {
  const game = await findGame(catalog, arrival.game);
  readMatchOptions(game.rules);
  checkRules(game, arrival);
  return game;
}
