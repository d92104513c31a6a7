import type { JSX } from "preact";
import { clock, grouped } from "../../core/format.ts";
import type { Game } from "../../core/game.ts";
import { revisionOf } from "../../core/rules.ts";
import type { GameProps } from "../arcade.ts";
import { askName } from "../menus/name-entry.tsx";
import { Panel } from "../menus/panel.tsx";
import { Figures, Picker, Row } from "../menus/widgets.tsx";
import { areRivals } from "../play/results.tsx";
import { newId } from "../storage/drawer.ts";
import { isBot, me, nameOf, people, profiles } from "../storage/profiles.ts";
import { memory } from "../storage/settings.ts";
import { bestOf, headToHead, lifetime, newestFirst, runScoreText, tableOf } from "../storage/standings.ts";

function Career({ game, profile }: GameProps & { profile: string }): JSX.Element {
  const { rules, about, achievements } = game;
  const { runs, ticks, tally, awards } = lifetime(rules.id, profile);
  const bests = rules.boards.flatMap((board) => {
    const best = bestOf(
      tableOf({ game: rules.id, board: board.id, revision: revisionOf(rules, board) }),
      profile,
    );
    return best ? [{ label: `best, ${board.label}`, value: runScoreText(best) }] : [];
  });
  const totals = [
    { label: runs.length === 1 ? "game" : "games", value: grouped(runs.length) },
    { label: "played", value: clock(ticks) },
  ];
  return (
    <section class="career" style={{ "--accent": about.accent }} aria-label={about.title}>
      <h2>{about.title}</h2>
      {runs.length > 0 ? (
        <Figures figures={[...bests, ...totals, ...game.figures(tally)]} />
      ) : (
        <p class="dim">Not played yet.</p>
      )}
      {[
        ...headToHead(
          runs.filter((run) => areRivals(game, run)),
          profile,
        ),
      ].map(([rival, { won, drawn, lost }]) => (
        <Row
          key={rival}
          label={`Against ${isBot(rival) ? `the ${rival} AI` : nameOf(rival)}`}
        >{`${won} won, ${drawn} drawn, ${lost} lost`}</Row>
      ))}
      <details>
        <summary>
          Achievements: {achievements.filter(({ id }) => awards.has(id)).length} of {achievements.length}
        </summary>
        <ul class="awards">
          {achievements.map(({ id, title, goal }) => (
            <li key={id} class={awards.has(id) ? "earned" : ""}>
              <span role="img" aria-label={awards.has(id) ? "Earned" : "Not earned"}>
                {awards.has(id) ? "★" : "☆"}
              </span>
              <div>
                {title}
                <small>{goal}</small>
              </div>
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}

export function Profiles({ games }: { games: readonly Game[] }): JSX.Element {
  const profile = me.value;
  // Unnamed players who have had a seat are listed too.
  const seated = new Set(newestFirst.value.flatMap((run) => run.lineup));
  const everyone = people(profiles.all.size + 4).filter((id) => people().includes(id) || seated.has(id));
  const choices = everyone
    .map((value) => ({ value, label: nameOf(value) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const add = (name: string): void => {
    const id = newId();
    profiles.set(id, { name });
    memory.set("profile", id);
  };
  return (
    <Panel title="Profiles">
      <div class="spread">
        <Picker
          label="Who is playing"
          choices={choices}
          value={profile}
          onPick={(id) => memory.set("profile", id)}
        />
        <div class="buttons">
          <button
            onClick={() =>
              askName({
                title: "Your name",
                value: profiles.get(profile)?.name,
                onDone: (name) => profiles.set(profile, { name }),
              })
            }
          >
            Rename
          </button>
          <button onClick={() => askName({ title: "New player’s name", onDone: add })}>New profile</button>
        </div>
      </div>
      {games.map((game) => (
        <Career key={game.rules.id} game={game} profile={profile} />
      ))}
    </Panel>
  );
}
