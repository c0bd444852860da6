// The page of one game: it finds out who the visitor is there, and shows them their screen.

import { address, navigate } from "../app/router.js";
import { t } from "../app/words.js";
import { SaveMyLink } from "../me/reminder.js";
import { seatByKey } from "../me/seats.js";
import { Play } from "../play/play.js";
import { RefereePage } from "../referee/referee.js";
import { api } from "../server/api.js";
import { keepGame, myGame } from "../storage/seats.js";
import { viewBy } from "../storage/ties.js";
import { Button } from "../ui/button.js";
import { html, useState } from "../ui/html.js";
import { Loading, useLoaded } from "../ui/loading.js";
import { useShared } from "../ui/shared.js";
import { Invitation } from "./invitation.js";
import { takeLink } from "./joining.js";

export { Play };

/** The seat is read here, once, so that another tab cannot change it under a player's hand. @param {string} id @param {string} fragment */
async function arrive(id, fragment) {
  /** @type {import("../server/answers.js").GameView} */
  const game = await api(`/api/games/${id}`);
  if (fragment) {
    await takeLink(id, game, fragment);
    // The address bar is what people copy to invite a friend, so no token stays in it.
    if (location.pathname.startsWith(`/g/${id}`)) navigate(`/g/${id}`, { replace: true });
    return undefined;
  }
  await seatByKey(id);
  return { game, mine: myGame(id) && keepGame(id) };
}

/** The way back to seats that this browser had before. @param {{mine: import("../storage/seats.js").MyGame, onChanged: () => void}} props */
function OtherSeats({ mine: { id, token, spareTokens = [] }, onChanged }) {
  const find = async () => {
    const tokens = spareTokens.length ? [token, ...spareTokens] : [];
    const names = await Promise.all(tokens.map(async (one) => (await viewBy(id, one))?.you?.name));
    return names.flatMap((name, index) =>
      name && index && names.indexOf(name) === index ? [{ name, token: tokens[index] }] : [],
    );
  };
  const { value: seats = [] } = useLoaded(find, [token]);
  return seats.map((seat) => {
    const change = () => {
      keepGame(id, { token: seat.token });
      onChanged();
    };
    return html`<${Button} kind="quiet" onClick=${change}>${t("page-play-as", { name: seat.name })}<//>`;
  });
}

/** @param {{id: string}} props */
export function GamePage({ id }) {
  const fragment = useShared(address).hash.slice(1);
  const { value, problem, reload } = useLoaded(() => arrive(id, fragment), [id, fragment]);
  const [refereeing, setRefereeing] = useState(true);
  if (!value || fragment) return html`<${Loading} problem=${problem} reload=${reload} />`;

  const { game, mine } = value;
  const { token, hostToken, guided } = mine ?? {};
  const isReferee = hostToken && game.organiser === "referee";
  if (!token && !isReferee) return html`<${Invitation} id=${id} game=${game} onJoined=${reload} />`;
  const swap = html`<${Button} kind="quiet" onClick=${() => setRefereeing(!refereeing)}>
    ${t(refereeing ? "game-to-seat" : "game-to-referee")}
  <//>`;
  return html`<${SaveMyLink} game=${game} />${token && isReferee && swap}<${OtherSeats} mine=${mine} onChanged=${reload} />${
    isReferee && refereeing
      ? html`<${RefereePage} id=${id} hostToken=${hostToken} />`
      : html`<${Play} key=${token} id=${id} token=${token} hostToken=${hostToken} guided=${guided} />`
  }`;
}
