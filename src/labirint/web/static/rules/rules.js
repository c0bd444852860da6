import { needStyles } from "../app/assets.js";
import { useTitle } from "../app/router.js";
import { t } from "../app/words.js";
import { hasGuide, startGuide } from "../game/making.js";
import { easiestFirst, TRAITS } from "../games/traits.js";
import { api } from "../server/api.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { html, useRef, useState } from "../ui/html.js";
import { Loading, useLoaded } from "../ui/loading.js";

needStyles("rules/rules.css");

/** @param {{game: string}} props */
function RuleBook({ game }) {
  const { value, problem, reload } = useLoaded(() => api(`/api/rules/${game}`), [game]);
  const book = useRef(/** @type {HTMLElement | null} */ (null));
  if (!value) return html`<${Loading} problem=${problem} reload=${reload} />`;
  // The book ships with the server, and has no player's text in it.
  const part = (/** @type {string} */ text) =>
    html`<div class="rules" dangerouslySetInnerHTML=${{ __html: text }} />`;
  const [opening, ...sections] = /** @type {string} */ (value.html).split(/(?=<h2>)/);
  const headings = new DOMParser().parseFromString(value.html, "text/html").querySelectorAll("h2");
  const turnTo = (/** @type {number} */ number) => {
    const heading = book.current?.querySelectorAll("h2")[number];
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  };
  return html`<article class="rules" ref=${book}>
    ${part(opening)}
    <nav class="rules-contents" aria-label=${t("page-contents")}>
      ${[...headings].map(({ textContent }, number) => html`<button type="button" onClick=${() => turnTo(number)}>${textContent}</button>`)}
    </nav>
    ${part(sections.join(""))}
  </article>`;
}

/** Opens the rules over the game. @param {{game: string, compact?: boolean}} props */
export function RulesButton({ game, compact }) {
  const [open, setOpen] = useState(false);
  const show = () => setOpen(true);
  return html`${
    compact
      ? html`<${Button} kind="quiet" icon="book" label=${t("page-rules")} onClick=${show} />`
      : html`<${Button} icon="book" onClick=${show}>${t("page-rules")}<//>`
  }
  ${open && html`<${Dialog} wide title=${t("page-rules")} onClose=${() => setOpen(false)}><${RuleBook} game=${game} /><//>`}`;
}

/** @param {{game: string}} props */
export function RulesPage({ game }) {
  const isKnown = Object.hasOwn(TRAITS, game);
  useTitle(isKnown ? `${t("page-rules")}: ${t(`name-game-${game}`)}` : "");
  if (!isKnown) return html`<${Loading} problem=${t("page-not-found")} />`;
  const others = easiestFirst().filter((other) => other !== game);
  return html`<div class="page narrow">
    <div class="row tight spread">
      ${hasGuide(game) && html`<${Button} kind="primary" onClick=${() => startGuide(game)}>${t("page-learn-by-playing")}<//>`}
      ${others.map((other) => html`<${Button} kind="quiet" href=${`/rules/${other}`}>${t(`name-game-${other}`)}<//>`)}
    </div>
    <div class="card"><${RuleBook} game=${game} /></div>
  </div>`;
}
