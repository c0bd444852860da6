// The server's word on a draft, asked for whenever the drawing rests.

import { language } from "../app/words.js";
import { api, explain } from "../server/api.js";
import { useEffect, useState } from "../ui/html.js";

/**
 * @typedef {import("../map/cells.js").Draft} Draft
 * @typedef {import("../server/answers.js").Fault} Fault
 * @typedef {import("../server/answers.js").Verdict & {draft: Draft}} Check
 * @typedef {{check?: Check, of?: Draft, on?: string, par?: number | null, level?: string | null, problem?: string}} Verdict `of` is the draft that was checked, `on` these terms
 */

const CHECK_AFTER_MS = 350;
const PAR_AFTER_MS = 1500;
const RETRY_AFTER_MS = 5000;

/** @param {Draft} draft @param {string} [terms] @returns {Promise<Check>} */
export const checkDraft = (draft, terms) => api("/api/maps/check", { body: { draft, terms } });

/** @param {Draft} draft @param {string} terms @param {Check} first @returns {Verdict & {check: Check}} */
export function useVerdict(draft, terms, first) {
  const [verdict, setVerdict] = useState(/** @type {Verdict} */ ({}));
  useEffect(() => {
    let wanted = true;
    let timer = setTimeout(ask, verdict.check || verdict.problem ? CHECK_AFTER_MS : 0);
    async function ask() {
      try {
        const check = await checkDraft(draft, terms);
        if (!wanted) return;
        setVerdict({ check, of: draft, on: terms });
        if (check.fits && check.best_way) timer = setTimeout(askForPar, PAR_AFTER_MS);
      } catch (error) {
        if (!wanted) return;
        setVerdict(({ check }) => ({ check, problem: explain(error) }));
        timer = setTimeout(ask, RETRY_AFTER_MS);
      }
    }
    async function askForPar() {
      // The par is an extra; if the server is too busy for it, the check stands without.
      const { par, level } = await api("/api/maps/par", { body: { draft } }).catch(() => ({}));
      if (wanted) setVerdict((now) => ({ ...now, par, level }));
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [draft, terms, language()]);
  return { ...verdict, check: verdict.check ?? first };
}
