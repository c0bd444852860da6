// Where a guest types a room's code, and a host opens one.

import { navigate, useTitle } from "../app/router.js";
import { t } from "../app/words.js";
import { myName, NameField } from "../game/making.js";
import { api, explain, newKey } from "../server/api.js";
import { withKeyIfAny } from "../storage/person.js";
import { remember } from "../storage/storage.js";
import { Button } from "../ui/button.js";
import { Form, Switch, TextField } from "../ui/fields.js";
import { html, useMemo, useRef, useState } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";
import { postAsMe } from "./live.js";
import { titleOf } from "./standings.js";

const CODE_DIGITS = 6;

function CodeForm() {
  const [code, setCode] = useState("");
  const [problem, setProblem] = useState("");
  const typed = useRef("");
  /** @param {string} text */
  const find = async (text) => {
    try {
      // With their key, a member is let into a locked room.
      const room = await withKeyIfAny((token) => api("/api/rooms/find", { token, body: { code: text } }));
      if (typed.current === text) navigate(`/r/${room.id}`);
    } catch (error) {
      if (typed.current === text) setProblem(explain(error));
    }
  };
  /** @param {string} text */
  const type = (text) => {
    typed.current = text;
    setCode(text);
    setProblem("");
    if (text.replace(/\D/g, "").length === CODE_DIGITS) find(text);
  };
  return html`<${Form} class="row bottom room-code-form" onSubmit=${() => find(code)}>
    <div class="grow">
      <${TextField} label=${t("room-code")} value=${code} onChange=${type} required inputmode="numeric" autocomplete="off" maxlength="12" />
    </div>
    <${Button} kind="primary" type="submit" icon="east" label=${t("room-find")} />
    ${problem && html`<p class="note problem" role="alert">${problem}</p>`}
  <//>`;
}

function OpenForm() {
  const [title, setTitle] = useState("");
  const [plays, setPlays] = useState(false);
  const [name, setName] = useState(myName);
  const key = useMemo(newKey, [title, plays, name]);
  const open = async () => {
    const room = await postAsMe("/api/rooms", { title, name: plays ? name : undefined, key });
    if (plays) remember("name", name);
    navigate(`/r/${room.id}`);
  };
  return html`<${Form} onSubmit=${open}>
    <${TextField} label=${t("room-its-title")} value=${title} onChange=${setTitle} maxlength="80" placeholder=${t("room-title-example")} />
    <${Switch} label=${t("room-i-play")} checked=${plays} onChange=${setPlays} />
    ${plays && html`<${NameField} value=${name} onChange=${setName} />`}
    <${Button} type="submit" icon="plus">${t("room-open")}<//>
  <//>`;
}

function MyRooms() {
  const { value } = useLoaded(
    () => withKeyIfAny(async (token) => token && api("/api/me/games", { token })),
    [],
  );
  /** @type {import("../server/answers.js").OwnRoom[]} */
  const rooms = value?.rooms ?? [];
  if (!rooms.length) return null;
  return html`<section class="card stack">
    <h2>${t("room-my-rooms")}</h2>
    <div class="row">${rooms.map((room) => html`<${Button} key=${room.id} icon="people" href=${`/r/${room.id}`}>${titleOf(room)}<//>`)}</div>
  </section>`;
}

export function DoorPage() {
  useTitle(t("room-title"));
  return html`<div class="page narrow">
    <section class="card stack"><h1>${t("room-join-heading")}</h1><${CodeForm} /></section>
    <section class="card stack">
      <div class="stack heading"><h2>${t("room-open-heading")}</h2><p class="muted">${t("room-open-lead")}</p></div>
      <${OpenForm} />
    </section>
    <${MyRooms} />
  </div>`;
}
