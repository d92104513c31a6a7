import type { JSX } from "preact";
import { type Level, type LevelFormat, problems } from "../../core/level.ts";
import { type LevelFile, levelFormats, levelToCode } from "../../core/level-file.ts";
import { parseLevel, printLevel } from "../../core/level-text.ts";
import { deleteLevel, pasteLevel, shareLevel, titleOf } from "../levels/dialogs.tsx";
import { isLevelFile, levelInFile } from "../levels/incoming.ts";
import { arcade, type GameProps } from "../arcade.ts";
import { pickFile } from "../files.ts";
import { Panel } from "../menus/panel.tsx";
import { dateText, LongList, Problem, Row } from "../menus/widgets.tsx";
import { complain, notify } from "../notices.tsx";
import { address, go } from "../routes.ts";
import { idOfText, keepLevel, type KeptLevel, keptLevels } from "../storage/levels.ts";
import { newestFirst } from "../storage/standings.ts";

const MOST_VISITORS = 3;

/** Keeps a level, and shows it at the top of its game's list. */
function addLevel({ format, level }: Pick<LevelFile, "format" | "level">): void {
  keepLevel(format, level);
  notify(`“${titleOf(format, level)}” is in My levels.`);
  go(address(`${format.game}/levels`));
}

/** False if the file does not even claim to be a level. */
export async function addLevelFile(file: File): Promise<boolean> {
  const formats = await levelFormats(arcade.catalog);
  const claims = await isLevelFile(formats, file);
  if (claims) addLevel(await levelInFile(formats, file));
  return claims;
}

/** Levels that were played lately and are not kept, such as those that came by link. Each run holds its own. */
function visitors(format: LevelFormat): Level[] {
  const texts = newestFirst.value.map(({ game, setup }) => game === format.game && setup.options.custom);
  return [...new Set(texts)]
    .flatMap((text) => {
      try {
        return text ? [parseLevel(format, String(text))] : [];
      } catch {
        return [];
      }
    })
    .slice(0, MOST_VISITORS)
    .filter((level) => !idOfText(printLevel(format, level)));
}

function play(format: LevelFormat, level: Level): void {
  levelToCode(format, level).then((code) => go(address(`${format.game}/play`, { code })), complain);
}

const byline = ({ author }: Level): string => author && `by ${author}`;

function LevelRow({ format, kept }: { format: LevelFormat; kept: KeptLevel }): JSX.Element {
  const { id, level, updated } = kept;
  const [problem] = problems(format, level);
  const facts = [byline(level), dateText(updated), problem && `Not playable yet: ${problem.message}`];
  return (
    <Row label={<b>{titleOf(format, level)}</b>} hint={facts.filter(Boolean).join(" · ")}>
      <div class="picker" role="group" aria-label={titleOf(format, level)}>
        {!problem && (
          <button data-main onClick={() => play(format, level)}>
            Play
          </button>
        )}
        {arcade.editor && (
          <a class="button" href={arcade.editor + address(format.game, { level: id })}>
            Edit
          </a>
        )}
        <button onClick={() => shareLevel(format, level, location.pathname)}>Share</button>
        <button onClick={() => deleteLevel(format, kept)}>Delete</button>
      </div>
    </Row>
  );
}

export function Levels({ game }: GameProps): JSX.Element {
  const format = game.rules.levels;
  if (!format) return <Problem text={`${game.about.title} has no levels of your own.`} />;
  const open = (file: File): void => void levelInFile([format], file).then(addLevel, complain);
  const played = visitors(format);
  return (
    <Panel title="My levels" about={game.about.title}>
      <div class="buttons">
        {arcade.editor && (
          <a class="button main" href={arcade.editor + address(`${format.game}/new`)}>
            Make a {format.noun}
          </a>
        )}
        <button onClick={() => pickFile(open)}>Open a file</button>
        <button onClick={() => pasteLevel({ formats: [format], onLevel: addLevel })}>
          Paste a link or code
        </button>
      </div>
      {played.length > 0 && <h2>Played lately, not kept</h2>}
      {played.map((level, index) => (
        <Row key={index} label={<b>{titleOf(format, level)}</b>} hint={byline(level)}>
          <button onClick={() => play(format, level)}>Play</button>
          <button onClick={() => addLevel({ format, level })}>Keep</button>
        </Row>
      ))}
      {played.length > 0 && <h2>Kept</h2>}
      <LongList
        items={keptLevels(format)}
        empty={`No ${format.noun}s of your own yet. Make one in the editor, drop a file on this page, or paste a friend’s link.`}
      >
        {(kept) => <LevelRow key={kept.id} format={format} kept={kept} />}
      </LongList>
    </Panel>
  );
}
