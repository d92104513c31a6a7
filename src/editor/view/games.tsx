import type { JSX } from "preact";
import { useMainFocus } from "../../shell/menus/panel.tsx";
import { Logo } from "../../shell/menus/widgets.tsx";
import { address } from "../../shell/routes.ts";
import { keptLevels } from "../../shell/storage/levels.ts";
import type { Build, Kit } from "../kit.ts";
import { LevelPicture } from "./picture.tsx";

function GameCard({ kit }: { kit: Kit }): JSX.Element {
  const { game, format, art } = kit;
  const kept = keptLevels(format);
  const samples = art.builtIn();
  const level = kept[0]?.level ?? samples[samples.length >> 1]!;
  return (
    <a class="button level-card" style={{ "--accent": game.about.accent }} href={address(format.game)}>
      <LevelPicture kit={kit} level={() => level} />
      <h2>{game.about.title}</h2>
      <small>
        {kept.length > 0
          ? `${kept.length} ${format.noun}${kept.length > 1 ? "s" : ""} of your own`
          : `Make a ${format.noun}`}
      </small>
    </a>
  );
}

/** Asks which game to make a level for. */
export function Games({ build, kits }: { build: Build; kits: readonly Kit[] }): JSX.Element {
  useMainFocus();
  return (
    <div class="screen">
      <div class="games">
        <header class="spread">
          <h1 class="brand">
            <Logo /> Level editor
          </h1>
          {build.arcade && (
            <nav aria-label="Arcade">
              <a href={build.arcade}>Arcade</a>
            </nav>
          )}
        </header>
        <div class="gallery">
          {kits.map((kit) => (
            <GameCard key={kit.format.game} kit={kit} />
          ))}
        </div>
        <p class="dim">Draw it, let the bots try it, and send it to a friend as a link.</p>
      </div>
    </div>
  );
}
