// The form that makes a game. What most people need is in sight, and the rest is one tap deeper.

import { address, useTitle } from "../app/router.js";
import { needWords, t } from "../app/words.js";
import { firstBotsOf, NameField, startGame } from "../game/making.js";
import { OptionFields } from "../game/options.js";
import { kindOf } from "../game/titles.js";
import { firstGameWith, screenGames, sharedKinds, TRAITS } from "../games/traits.js";
import { api } from "../server/api.js";
import { remember } from "../storage/storage.js";
import { Button } from "../ui/button.js";
import { Choices, Form, Select, Switch, TextField } from "../ui/fields.js";
import { html, useState } from "../ui/html.js";
import { Loading, useLoaded } from "../ui/loading.js";
import { describeSpan } from "../ui/time.js";
import { BotsField } from "./bots.js";
import { DuelExtras, DuelFields } from "./duel.js";
import { Folded } from "./folded.js";
import { LabyrinthFields } from "./labyrinth.js";
import { PaceFields, SpanField } from "./pace.js";
import { firstPlan, OWN_MAP, peopleNeeded, requestFor } from "./plan.js";

needWords("game", "preset", "screen");

/** @typedef {import("./plan.js").Plan} Plan */
/** @typedef {import("./plan.js").PlanProps} PlanProps */

/** @param {PlanProps} props */
function GameChoice({ plan, choices, change }) {
  const options = Object.keys(TRAITS)
    .filter((game) => TRAITS[game].modes.includes(plan.mode))
    .map((value) => ({ value, label: t(`name-game-${value}`) }));
  const choose = (/** @type {string} */ game) =>
    change({
      game,
      bots: plan.bots.length ? plan.bots : firstBotsOf(game),
      preset: choices.games[game].presets[0].name,
      options: {},
      map: "",
      mapOptions: {},
    });
  return html`<${Choices} label=${t("setup-game")} value=${plan.game} options=${options} onChange=${choose} />`;
}

/** @param {PlanProps} props */
function Role({ plan, change }) {
  const options = ["player", "referee"].map((value) => ({
    value,
    label: t(`setup-role-${value}`),
    hint: t(`setup-role-${value}-hint`),
  }));
  return html`<${Choices} label=${t("setup-role")} value=${plan.referee ? "referee" : "player"} options=${options}
    onChange=${(/** @type {string} */ role) => change({ referee: role === "referee" })} />`;
}

/** @param {PlanProps} props */
function PaceChoice({ plan, choices, change }) {
  const options = ["live", "post"].map((value) => ({
    value,
    label: t(`setup-pace-${value}`),
    hint: t(`setup-pace-${value}-hint`, {
      game: plan.game,
      span: describeSpan((value === plan.paceName ? plan.pace : choices.paces[value]).round_deadline_s),
    }),
  }));
  /** @param {string} paceName */
  const choose = (paceName) => {
    const { round_deadline_s, burst_rounds } = choices.paces[paceName];
    change({ paceName, pace: { ...plan.pace, round_deadline_s, burst_rounds } });
  };
  return html`<${Choices} label=${t("setup-pace")} value=${plan.paceName} options=${options} onChange=${choose} />`;
}

/** @param {Plan["pace"]} pace @param {string} game */
function describePace({ round_deadline_s, burst_rounds: burst, sleep_after: missed }, game) {
  return t("game-fact-pace", { span: describeSpan(round_deadline_s), burst, missed, game });
}

/** @param {PlanProps} props */
function Extras({ plan, choices, change }) {
  const { game, mode } = plan;
  const { presets, options } = choices.games[game];
  const toggle = (/** @type {"public" | "open_log" | "paper" | "autopilot"} */ name) =>
    html`<${Switch} label=${t(`setup-${name}`)} hint=${t(`setup-${name}-hint`)} checked=${plan[name]}
      onChange=${(/** @type {boolean} */ on) => change({ [name]: on })} />`;
  const surfaces = choices.surfaces.map((value) => ({ value, label: t(`name-surface-${value}`) }));
  const preset = presets.find(({ name }) => name === plan.preset);
  /** @param {string} name @param {boolean | number | string} value */
  const setOption = (name, value) => change({ options: { ...plan.options, [name]: value } });
  return html`<${Folded} class="card" title=${t("setup-more")}>
    <div class="stack">
      <${TextField} label=${t("setup-title")} value=${plan.title} maxlength="80" onChange=${(/** @type {string} */ title) => change({ title })} />
      ${mode !== "solo" && toggle("public")}${mode === "group" && [toggle("open_log"), toggle("autopilot")]}${toggle("paper")}
      ${
        mode === "group" &&
        html`<h2>${t("setup-pace")}</h2>
          <p class="small muted">${describePace(plan.pace, game)}</p>
          <${PaceFields} game=${game} key=${plan.paceName} pace=${plan.pace} onChange=${(/** @type {Plan["pace"]} */ pace) => change({ pace })} />`
      }
      ${
        mode === "duel"
          ? html`<${DuelExtras} plan=${plan} change=${change} />`
          : html`<h2>${t("game-options")}</h2>
            ${!preset && html`<p class="small muted">${t("setup-options-of-map")}</p>`}
            <${OptionFields} limits=${options} values=${{ ...(preset?.options ?? plan.mapOptions), ...plan.options }} onChange=${setOption} />`
      }
      ${
        TRAITS[game].has_surfaces &&
        preset &&
        html`<${Select} label=${t("setup-surface")} value=${plan.surface} onChange=${(/** @type {string} */ surface) => change({ surface })}
          options=${[{ value: "", label: t("setup-surface-secret") }, ...surfaces]} />`
      }
    </div>
  <//>`;
}

/** @param {{game: string, mode: string, choices: import("../server/answers.js").Choices} & import("./plan.js").Given} props */
function Planner({ game, mode, choices, ...given }) {
  const [plan, setPlan] = useState(() => firstPlan({ game, mode }, choices, given));
  const change = (/** @type {Partial<Plan>} */ changes) => setPlan((now) => ({ ...now, ...changes }));
  const parts = { plan, choices, change };
  const make = async () => {
    await startGame(requestFor(plan));
    remember("name", plan.name);
  };
  return html`<${Form} class="stack setup" onSubmit=${make}>
    <div class="card stack">
      ${mode === "solo" && html`<${GameChoice} ...${parts} />`}
      ${(mode === "group" || mode === "race") && html`<${Role} ...${parts} />`}
      ${!plan.referee && html`<${NameField} value=${plan.name} optional=${mode === "solo" || Boolean(plan.rival)} onChange=${(/** @type {string} */ name) => change({ name })} />`}
      ${mode === "group" && html`<${PaceChoice} ...${parts} />`}
      <${mode === "duel" ? DuelFields : LabyrinthFields} ...${parts} />
      ${
        mode === "race" &&
        html`<${SpanField} label=${t("setup-closes")} seconds=${plan.closes_after_s}
          onChange=${(/** @type {number} */ closes_after_s) => change({ closes_after_s })} />`
      }
      ${mode !== "duel" && html`<${BotsField} bots=${plan.bots} onChange=${(/** @type {string[]} */ bots) => change({ bots })} />`}
      ${mode === "group" && html`<p class="small muted" role="status">${t("setup-people-needed", { count: peopleNeeded(plan), bots: plan.bots.length })}</p>`}
    </div>
    <${Extras} ...${parts} />
    <div class="setup-make">
      <${Button} kind="primary" type="submit" disabled=${plan.preset === OWN_MAP && !plan.map}>${t("setup-make")}<//>
    </div>
  <//>`;
}

/** With a `map`, the game is played on it. @param {{game: string, mode: string} & import("./plan.js").Given} props */
export function SetupForm(props) {
  const { value, problem, reload } = useLoaded(() => api("/api/presets"), []);
  if (!value) return html`<${Loading} problem=${problem} reload=${reload} />`;
  return html`<${Planner} key=${props.mode} ...${props} choices=${value} />`;
}

/** @param {{kind: string}} props */
export function SetupPage({ kind: name }) {
  const kind = [...sharedKinds(), { name: "solo", mode: "solo", game: firstGameWith("solo") ?? "" }].find(
    (one) => one.name === name,
  );
  const heading = !kind ? "" : name === "solo" ? t("setup-heading-solo") : kindOf(kind);
  useTitle(heading);
  if (!kind) return html`<${Loading} problem=${t("page-not-found")} />`;
  return html`<div class="page narrow">
    <div class="stack heading">
      <h1>${heading}</h1>
      <p class="muted">${t(`setup-lead-${kind.mode}`)}</p>
      ${kind.mode === "group" && screenGames().includes(kind.game) && html`<${Button} icon="tablet" href=${`/tablet?game=${kind.game}`}>${t("screen-offer")}<//>`}
    </div>
    <${SetupForm} game=${kind.game} mode=${kind.mode} rival=${address.value.searchParams.has("bot") ? "medium" : ""} />
  </div>`;
}
