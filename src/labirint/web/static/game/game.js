// The page of one game: it finds out who the visitor is there, and shows them their screen.
import { api } from "../kit/api.js";
import { Button } from "../kit/button.js";
import { ask } from "../kit/dialog.js";
import { Loading, useLoaded } from "../kit/loading.js";
import { address, navigate } from "../kit/router.js";
import { keepGame, myGame } from "../kit/seats.js";
import { useShared } from "../kit/shared.js";
import { toastError } from "../kit/toast.js";
import { html, useState } from "../kit/ui.js";
import { t } from "../kit/words.js";
import { Play } from "../play/play.js";
import { RefereePage } from "../referee/referee.js";
import { Invitation } from "./invitation.js";

export { Play };

/** Keeps the tokens of a private link, if the server knows them. @param {string} id @param {string} fragment */
async function takeTokens(id, fragment) {
  const given = fragment.includes("=") ? new URLSearchParams(fragment).values() : [fragment];
  const look = (/** @type {string} */ token) => api(`/api/games/${id}`, { token });
  for (const token of [...given].filter((text) => /^[!-~]+$/.test(text))) {
    const { you } = await look(token);
    const held = you && myGame(id)?.token;
    const mine = held && (await look(held).catch(() => null))?.you;
    const names = mine && mine.name !== you.name && { old: mine.name, new: you.name };
    const question = names && {
      title: t("game-swap-title"),
      text: t("game-swap", names),
      yes: t("game-swap-yes"),
    };
    if (!question || (await ask(question))) keepGame(id, you ? { token } : { hostToken: token });
  }
}

/** @param {string} id @param {string} fragment @returns {Promise<import("./types.js").Game>} */
async function arrive(id, fragment) {
  const game = await api(`/api/games/${id}`);
  if (fragment) {
    await takeTokens(id, fragment).catch((error) =>
      error.status === 401 ? toastError(error) : Promise.reject(error),
    );
    // The address bar is what people copy to invite a friend, so no token stays in it.
    navigate(`/g/${id}`, { replace: true });
  }
  if (myGame(id)) keepGame(id);
  return game;
}

/** @param {{id: string}} props */
export function GamePage({ id }) {
  const fragment = useShared(address).hash.slice(1);
  const { value: game, problem, reload } = useLoaded(() => arrive(id, fragment), [id, fragment]);
  const [refereeing, setRefereeing] = useState(false);
  if (!game || fragment) return html`<${Loading} problem=${problem} reload=${reload} />`;

  const { token, hostToken, guided } = myGame(id) ?? {};
  const isReferee = hostToken && game.organiser === "referee";
  if (!token && !isReferee) return html`<${Invitation} id=${id} game=${game} onJoined=${reload} />`;
  const swap = html`<${Button} kind="quiet" onClick=${() => setRefereeing(!refereeing)}>
    ${t(refereeing ? "game-to-seat" : "game-to-referee")}
  <//>`;
  return html`${token && isReferee && swap}${
    token && !refereeing
      ? html`<${Play} key=${token} id=${id} token=${token} hostToken=${hostToken} guided=${guided} />`
      : html`<${RefereePage} id=${id} hostToken=${hostToken} />`
  }`;
}
