// Copies the page's libraries from node_modules, so that the page needs no build step and no CDN.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const vendor = "src/labirint/web/static/vendor";

function copy(source, target) {
  const code = readFileSync(`node_modules/${source}`, "utf8")
    .replace('from"preact"', 'from"./preact.js"')
    .replace(/\/\/# sourceMappingURL=.*\n?/, "");
  writeFileSync(`${vendor}/${target}`, code);
}

mkdirSync(`${vendor}/fluent`, { recursive: true });
copy("preact/dist/preact.module.js", "preact.js");
copy("preact/hooks/dist/hooks.module.js", "hooks.js");
copy("htm/dist/htm.module.js", "htm.js");
for (const name of readdirSync("node_modules/@fluent/bundle/esm")) {
  if (name.endsWith(".js") && name !== "ast.js") copy(`@fluent/bundle/esm/${name}`, `fluent/${name}`);
}
copyFileSync("node_modules/preact/LICENSE", `${vendor}/LICENSE-preact`);
copyFileSync("node_modules/htm/LICENSE", `${vendor}/LICENSE-htm`);

mkdirSync(`${vendor}/fonts`, { recursive: true });
for (const [source, name, faces] of [
  ["@fontsource-variable/golos-text", "golos-text", ["wght-normal"]],
  ["@fontsource/pt-serif", "pt-serif", ["400-normal", "400-italic", "700-normal"]],
]) {
  copyFileSync(`node_modules/${source}/LICENSE`, `${vendor}/LICENSE-${name}`);
  for (const file of faces.flatMap((face) => [`${name}-latin-${face}`, `${name}-cyrillic-${face}`])) {
    copyFileSync(`node_modules/${source}/files/${file}.woff2`, `${vendor}/fonts/${file}.woff2`);
  }
}
