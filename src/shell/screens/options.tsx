import type { JSX } from "preact";
import { arcade } from "../arcade.ts";
import { pickFile } from "../files.ts";
import { Form } from "../menus/form.tsx";
import { Panel } from "../menus/panel.tsx";
import { Row } from "../menus/widgets.tsx";
import { complain } from "../notices.tsx";
import { fullScreen } from "../play/cockpit.tsx";
import { SETTINGS, type Settings, settings, storedSettings } from "../storage/settings.ts";
import { openFile, saveEverything } from "../transfers.ts";

export const pickAndOpen = (): void => pickFile((file) => void openFile(file).catch(complain));

const form = (...keys: (keyof Settings)[]): JSX.Element => (
  <Form
    fields={SETTINGS}
    values={settings.value}
    only={(_, key) => keys.some((each) => each === key)}
    onChange={(key, value) => storedSettings.set(key, value)}
  />
);

export function Options(): JSX.Element {
  const Online = arcade.online?.OptionsSection;
  return (
    <Panel title="Options">
      <h2>Sound</h2>
      {form("muted", "effects", "music")}
      <h2>Picture and pace</h2>
      <Row label="Full screen">
        <button onClick={fullScreen}>Switch full screen</button>
      </Row>
      {form("speed", "calm", "contrast")}
      <h2>Mouse, gamepad and touch</h2>
      {form("turning", "sensitivity", "deadZone", "rumble", "touchSize", "touchSide")}
      <h2>Your things</h2>
      <Row
        label="Scores, saves, replays, levels and settings"
        hint="All in one file. Importing adds to what is here, and replaces nothing."
      >
        <button onClick={() => void saveEverything().catch(complain)}>Export</button>
        <button onClick={pickAndOpen}>Import</button>
      </Row>
      {arcade.downloads && (
        <Row label="Take it with you" hint="Each is one file that plays by double click, with no network.">
          {["five-quarters", ...Object.keys(arcade.catalog), "breach-editor"].map((name) => (
            <a key={name} class="button" href={`${arcade.downloads}${name}.html`} download>
              {name}.html
            </a>
          ))}
        </Row>
      )}
      {Online && <Online />}
    </Panel>
  );
}
