import { needWords, t } from "../app/words.js";
import { api } from "../server/api.js";
import { useMyKey, withKeyIfAny } from "../storage/person.js";
import { useLoaded } from "../ui/loading.js";

needWords("ladder");

/** @typedef {import("../server/answers.js").Level} Level */

/** @returns {Promise<Level[]>} */
const loadLevels = async () => (await withKeyIfAny((token) => api("/api/levels", { token }))).levels;

export const useLevels = () => useLoaded(loadLevels, [useMyKey()]);

/** @param {Level[]} levels */
export const describeTotal = (levels) =>
  t("ladder-total", { stars: levels.reduce((sum, { stars }) => sum + stars, 0), most: 3 * levels.length });
