import type { JSX } from "preact";
import { pickFile } from "../../files.ts";
import { focusMain } from "../../menus/focus.ts";
import { Form } from "../../menus/form.tsx";
import { ask, confirm } from "../../menus/panel.tsx";
import { Row } from "../../menus/widgets.tsx";
import { complain, notify } from "../../notices.tsx";
import { me } from "../../storage/profiles.ts";
import { amendIdentity, askPublicName, removeEverything } from "./account.ts";
import { holdUp, inTurn, sendNow } from "./courier.ts";
import { type Identity, identities } from "./identities.ts";
import { openIdentity, saveIdentity } from "./identity-file.ts";
import { toSend } from "./outbox.ts";
import { hasServer } from "./presence.ts";
import { PublishedRuns } from "./published-runs.tsx";
import { NO_SERVER } from "./server.ts";

const PUBLISHING = {
  kind: "toggle",
  label: "Publish my runs",
  hint: "Anyone can see your public name, and the scores and replays of your ranked runs.",
  default: false,
} as const;

const confirmRemoval = (profile: string): void =>
  confirm(
    "Remove everything?",
    "The server forgets your name and all your runs, for good, and publishing is turned off. Your own high scores stay.",
    {
      "Remove everything": () =>
        void inTurn(() => removeEverything(profile)).then(() => {
          notify("The server now holds nothing of yours.");
          focusMain();
        }, complain),
    },
  );

const confirmSaving = (identity: Identity): void =>
  confirm(
    "Save your identity?",
    "Whoever has this file can publish as you, and remove your runs. Load it in your other browser, and share it with nobody.",
    { "Save the file": () => void saveIdentity(identity).catch(complain) },
  );

function Account({ profile }: { profile: string }): JSX.Element {
  const stored = identities.get(profile);
  const identity = stored?.name ? stored : undefined;
  const unsent = toSend(profile).length;
  const publish = (publishing: boolean): void =>
    publishing && !identity
      ? askPublicName(profile, { publishing })
      : void amendIdentity(profile, { publishing });
  return (
    <>
      {holdUp.value && (
        <Row
          label={holdUp.value.reason}
          hint={
            unsent > 0 && `${unsent} ${unsent === 1 ? "run is" : "runs are"} kept, and will be sent later.`
          }
        >
          <button onClick={sendNow}>Try again</button>
        </Row>
      )}
      <Form
        fields={{ publishing: PUBLISHING }}
        values={{ publishing: stored?.publishing ?? false }}
        onChange={(_, value) => publish(value === true)}
      />
      {identity && (
        <>
          <Row label="Public name" hint={<bdi>{identity.name}</bdi>}>
            <button onClick={() => askPublicName(profile, { publishing: identity.publishing })}>
              Change name
            </button>
          </Row>
          <Row label="On the server">
            <button onClick={() => ask(<PublishedRuns token={identity.token} />)}>Published runs</button>
            <button onClick={() => confirmRemoval(profile)}>Remove everything</button>
          </Row>
        </>
      )}
      <Row
        label="Move to another browser"
        hint="Your identity is a secret file of its own. Export leaves it out."
      >
        {identity && <button onClick={() => confirmSaving(identity)}>Save identity</button>}
        <button onClick={() => pickFile((file) => void openIdentity(file).catch(complain))}>
          Load identity
        </button>
      </Row>
    </>
  );
}

export const OptionsSection = (): JSX.Element => (
  <>
    <h2>Leaderboards</h2>
    {hasServer.value === false ? <p class="dim">{NO_SERVER}</p> : <Account profile={me.value} />}
  </>
);
