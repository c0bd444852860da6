import { t } from "../app/words.js";
import { api } from "../server/api.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { useLoaded } from "../ui/loading.js";

/** @returns {Promise<{id: string, yesterday: string | null}>} */
export const findDaily = () => api("/api/daily", { method: "POST" });

/** From today's labyrinth to yesterday's results and map, and from any older one to today's. @param {{id: string}} props */
export function OtherDay({ id }) {
  const { value } = useLoaded(findDaily, [id]);
  const isToday = value?.id === id;
  const other = isToday ? value.yesterday : value?.id;
  if (!other) return null;
  return html`<${Button} icon="calendar" href=${`/g/${other}`}>${t(isToday ? "game-yesterday" : "game-today")}<//>`;
}
