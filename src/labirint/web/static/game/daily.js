import { navigate } from "../app/router.js";
import { needWords, t } from "../app/words.js";
import { api } from "../server/api.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";

needWords("daily");

/** @returns {Promise<{id: string, yesterday: string | null}>} */
const findDaily = () => api("/api/daily", { method: "POST" });

export async function openDaily() {
  navigate(`/g/${(await findDaily()).id}`);
}

/** From today's labyrinth to all the days, and from any older one to today's. @param {{id: string}} props */
export function OtherDay({ id }) {
  const { value } = useLoaded(findDaily, [id]);
  if (!value) return null;
  const [href, words] = value.id === id ? ["/daily", "daily-all"] : [`/g/${value.id}`, "game-today"];
  return html`<${Button} icon="calendar" href=${href}>${t(words)}<//>`;
}
