import type { JSX } from "preact";
import { arcade, type GameProps, onlyGame } from "../arcade.ts";
import { controlHints, Hint } from "../control-names.tsx";
import { useCommands } from "../menus/navigation.ts";
import { confirm, useMainFocus } from "../menus/panel.tsx";
import { Attract } from "../play/attract.tsx";
import { fillLineup, playAddress, usualAddress, usualChoice } from "../play/launch.ts";
import { modeText } from "../play/record.ts";
import { address, go, leaveFor, replace } from "../routes.ts";
import { isBot, me, nameOf } from "../storage/profiles.ts";
import { personalBest, runScoreText, toContinue } from "../storage/standings.ts";

export function Scoring({ game }: GameProps): JSX.Element {
  return (
    <dl class="scoring">
      {game.about.scoring.map(({ label, points, colour }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd style={{ color: colour }}>{points}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The ways to start, the likeliest first. */
function starts({ game }: GameProps): { label: string; href: string }[] {
  const { id } = game.rules;
  const { options, lineup } = usualChoice(game);
  const unfinished = toContinue(id, me.value);
  const ways = unfinished ? [{ label: "Continue", href: address(`${id}/play`, { run: unfinished.id }) }] : [];
  if (game.rules.seats(options).min === 1)
    return [...ways, { label: unfinished ? "New game" : "Play", href: usualAddress(game) }];
  const others = lineup.slice(2);
  const against = (rival: string[]): string =>
    playAddress(game, options, fillLineup(["person", ...rival, ...others], lineup.length));
  return [
    ...ways,
    { label: "Play the AI", href: against(lineup.slice(1, 2).filter(isBot).concat("novice").slice(0, 1)) },
    {
      label: "Two players",
      href: against(lineup.slice(1, 2).map((sitter) => (isBot(sitter) ? "person" : sitter))),
    },
  ];
}

export function Title({ game }: GameProps): JSX.Element {
  const { about, rules } = game;
  const { options, lineup } = usualChoice(game);
  const ways = starts({ game });
  const best = personalBest(rules.id, me.value);
  const exit = (): void => {
    if (!onlyGame()) return leaveFor("#/");
    confirm(
      `Exit ${about.title}?`,
      "Your scores and saved games are kept.",
      { Exit: () => replace("#/goodbye") },
      "Stay",
    );
  };
  useCommands({ back: exit, h: () => go(`#/${rules.id}/help`), start: () => go(ways[0]!.href) });
  useMainFocus(ways[0]?.label);
  const link = (page: string, label: string): JSX.Element => <a href={`#/${rules.id}/${page}`}>{label}</a>;
  const Online = arcade.online?.TitleLinks;
  return (
    <>
      <div class="demo">
        <Attract game={game} />
      </div>
      <div class="screen title">
        <div class="centre">
          <h1>{about.title}</h1>
          <p>{about.tagline}</p>
          <div class="buttons">
            {ways.map(({ label, href }, index) => (
              <a
                key={label}
                class={index ? "button" : "button main"}
                data-main={index ? undefined : true}
                href={href}
              >
                {label}
              </a>
            ))}
            <a class="button" href={`#/${rules.id}/modes`}>
              Modes
            </a>
            {Online && <Online game={game} />}
          </div>
          <p class="dim small">
            {modeText(game, { setup: { seed: 0, seats: lineup.length, options } })}
            {best && ` · best ${runScoreText(best)}`}
          </p>
          <div class="card">
            <ul class="hints">
              {controlHints(game, options, "alone").map((hint) => (
                <Hint key={hint.name} hint={hint} />
              ))}
            </ul>
            <Scoring game={game} />
          </div>
          <nav aria-label={about.title}>
            {link("saves", "Saved games")}
            {rules.boards.length > 0 && link("scores", "High scores")}
            {link("replays", "Replays")}
            {rules.levels && link("levels", "My levels")}
            {link("help", "Help")}
            {link("controls", "Controls")}
            {link("options", "Options")}
            <a href={`#/${rules.id}/profiles`} aria-label={`Profile: ${nameOf(me.value)}`}>
              Profile
            </a>
            {link("credits", "Credits")}
            <button onClick={exit}>{onlyGame() ? "Exit" : "Arcade"}</button>
          </nav>
          <p class="dim small">{about.credit}</p>
        </div>
      </div>
    </>
  );
}
