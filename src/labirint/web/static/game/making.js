// Making a game, and going there.

import { assetUrl } from "../app/assets.js";
import { navigate } from "../app/router.js";
import { t } from "../app/words.js";
import { needPart, partOf } from "../games/parts.js";
import { neededBots, TRAITS } from "../games/traits.js";
import { api, newKey, request } from "../server/api.js";
import { catchUpQuietly, withKey } from "../storage/person.js";
import { keepGame } from "../storage/seats.js";
import { forget, Pile, recall } from "../storage/storage.js";
import { settle } from "../storage/ties.js";
import { TextField } from "../ui/fields.js";
import { html } from "../ui/html.js";

needPart("menu");

export const myName = () => recall("name", "");

/** @param {{value: string, optional?: boolean, onChange: (name: string) => void}} props */
export function NameField({ value, optional, onChange }) {
  return html`<${TextField} label=${t("page-your-name")} value=${value} onChange=${onChange}
    required=${!optional} placeholder=${optional ? t("page-default-name") : ""} maxlength="40" autocomplete="nickname" />`;
}

/** @typedef {{asked: string, key: string}} Attempt `asked` is the path and the body, as JSON */

/** Requests that may have got through, from any tab. @type {Pile<Attempt>} */
const unanswered = new Pile("unanswered");

/** The first release kept a single attempt. @param {string} asked */
function keyLeftBefore(asked) {
  const single = recall("unanswered", /** @type {Attempt | null} */ (null));
  if (single?.asked !== asked) return null;
  forget("unanswered");
  return single.key;
}

/**
 * The same request keeps its key until it is answered, even over a reload, so a lost answer costs no seat.
 * @param {string} path @param {Record<string, unknown>} body @param {string} [token] @returns {Promise<any>}
 */
async function postOnce(path, body, token) {
  const asked = JSON.stringify([path, { ...body, map: String(body.map).length }]);
  const earlier = unanswered.entries().find(({ item }) => item.asked === asked);
  const key = earlier?.item.key ?? keyLeftBefore(asked) ?? newKey();
  const id = earlier?.id ?? unanswered.add({ asked, key });
  const answer = await api(path, { token, body: { ...body, key } }).catch((error) => {
    // A request that is refused for coming too often may have got through before.
    if (!error.passing && error.status !== 429) unanswered.remove(id);
    throw error;
  });
  unanswered.remove(id);
  return answer;
}

/** @param {Record<string, unknown>} plan the body of POST /api/games */
export async function startGame(plan, { guided = false, path = "/api/games" } = {}) {
  const id = await withKey(async (personKey) => {
    const made = await postOnce(path, plan, personKey).catch((error) => {
      // Another map of the same length went unanswered.
      if (error.body?.code === "hosting-key-reused") return postOnce(path, plan, personKey);
      throw error;
    });
    keepGame(made.id, { token: made.token, hostToken: made.host_token, guided });
    if (personKey) settle([made.token, made.host_token]);
    return made.id;
  });
  catchUpQuietly();
  navigate(`/g/${id}`);
}

/** @param {string} game */
const alone = (game) => ({
  game,
  mode: "solo",
  name: myName() || t("page-default-name"),
  autopilot: true,
  bots: neededBots(game),
});

/** @param {string} game */
export const firstBotsOf = (game) => partOf(game, "menu").firstBots ?? neededBots(game);

/** @param {string} game */
export function playAlone(game) {
  return startGame({ ...alone(game), preset: partOf(game, "menu").firstPreset, bots: firstBotsOf(game) });
}

/** A new labyrinth, with the same company and settings. @param {import("../server/answers.js").GameView} finished */
export function playAnother({ game, preset, players, paper, options }) {
  if (!preset) return playAlone(game);
  const bots = players.flatMap(({ bot }) => (bot ? [bot] : []));
  return startGame({ ...alone(game), preset, bots, paper, options });
}

/** @param {string} game */
export const hasGuide = (game) => TRAITS[game].page_files.includes("guide.toml");

/** @param {string} game */
export async function startGuide(game) {
  const map = await (await request(assetUrl(`/static/games/${game}/guide.toml`))).text();
  await startGame({ ...alone(game), map, autopilot: false, title: t("page-guide-title") }, { guided: true });
}
