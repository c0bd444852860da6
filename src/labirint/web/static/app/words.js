// The page's words come from the same locale files as the server's.

import { recall, remember } from "../storage/storage.js";
import { Shared } from "../ui/shared.js";
import { FluentBundle, FluentResource } from "../vendor/fluent/index.js";
import { assetUrl, expectAsset } from "./assets.js";

export const LANGUAGES = ["en", "ru"];

function preferredLanguage() {
  const wanted = [recall("language", ""), ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((tag) => LANGUAGES.includes(tag)) ?? LANGUAGES[0];
}

/** The whole page is drawn again when this changes. */
export const chosenLanguage = new Shared(preferredLanguage());

export function language() {
  return chosenLanguage.value;
}

const bundles = Object.fromEntries(
  LANGUAGES.map((tag) => [tag, new FluentBundle(tag, { useIsolating: false })]),
);

/** @type {Set<string>} */
const areas = new Set();

/** @param {string} tag @param {string} area */
async function load(tag, area) {
  const response = await fetch(assetUrl(`/locales/${tag}/${area}.ftl`));
  if (!response.ok) throw new Error(`Could not load ${tag}/${area}.ftl`);
  bundles[tag].addResource(new FluentResource(await response.text()), { allowOverrides: true });
}

/** Call it at the top of a module. @param {string[]} needed the locale files' names, such as "notebook" */
export function needWords(...needed) {
  for (const area of needed.filter((name) => !areas.has(name))) {
    areas.add(area);
    expectAsset(load(language(), area));
  }
}

/** @param {string} tag */
export async function setLanguage(tag) {
  await Promise.all([...areas].map((area) => load(tag, area)));
  remember("language", tag);
  chosenLanguage.set(tag);
}

/** @param {string} id */
export function hasWords(id) {
  return bundles[language()].hasMessage(id);
}

/** Given a `game`, its own wording `ID-GAME` is used if it has one. @param {string} id @param {Record<string, string | number>} [args] */
export function t(id, args) {
  const bundle = bundles[language()];
  const pattern = ((args?.game && bundle.getMessage(`${id}-${args.game}`)) || bundle.getMessage(id))?.value;
  /** @type {Error[]} */
  const errors = pattern ? [] : [new Error("no such message")];
  const text = pattern ? bundle.formatPattern(pattern, args, errors) : id;
  if (errors.length) console.error(`${language()}: ${id}: ${errors}`);
  return text;
}

/** Names are in lower case, as they stand within a sentence. @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

needWords("page", "name");
