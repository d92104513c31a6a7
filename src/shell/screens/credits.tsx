import type { JSX } from "preact";
import type { Game } from "../../core/game.ts";
import { Panel } from "../menus/panel.tsx";
import { Row } from "../menus/widgets.tsx";

export function Credits({ games }: { games: readonly Game[] }): JSX.Element {
  return (
    <Panel title="Credits">
      {games.map(({ about }) => (
        <Row key={about.title} label={about.title} hint={about.credit} />
      ))}
      <Row
        label="Five Quarters"
        hint="Code, levels, pictures and tunes by its contributors, under the MIT licence."
      />
      <Row
        label="Orbitron"
        hint="The typeface, by Matt McInerney. Copyright 2018 The Orbitron Project Authors, under the SIL Open Font License 1.1."
      />
      <Row
        label="Libraries"
        hint="Preact and its signals, Valibot and pure-rand (MIT), and idb-keyval (Apache 2.0)."
      />
    </Panel>
  );
}
