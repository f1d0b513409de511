// node gallery.mjs FOLDER
// Writes FOLDER/index.html, which links to the page of every demo in that folder.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { escapeHtml } from "./html.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const folder = process.argv[2];
if (!folder) throw new Error("usage: node gallery.mjs FOLDER");

/** @param {string} demo */
function card(demo) {
    const main = readFileSync(join(root, "demos", demo, "main.cpp"), "utf8");
    const title = /\.title = "((?:[^"\\]|\\.)*)"/.exec(main)?.[1]?.replace(/\\(.)/g, "$1") ?? demo;
    const file = join(root, "docs/images", `${demo}.jpg`);
    const picture = existsSync(file)
        ? `<img alt="" src="data:image/jpeg;base64,${readFileSync(file).toString("base64")}">`
        : `<span></span>`;
    return `<a href="${encodeURIComponent(demo)}.html">${picture}${escapeHtml(title)}</a>`;
}

const demos = readdirSync(join(root, "demos"))
    .filter((demo) => existsSync(join(folder, `${demo}.html`)))
    .sort((one, other) => Number(other === "tennis_court") - Number(one === "tennis_court") || one.localeCompare(other));

writeFileSync(join(folder, "index.html"), `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Deuce demos</title>
<style>
body { max-width: 70em; margin: auto; padding: 1em; background: #14171c; color: #eef1f5; font: 16px system-ui, sans-serif; }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(15em, 1fr)); gap: 1.2em; }
a { color: inherit; text-decoration: none; }
a:hover { color: #def259; }
a > * { display: block; width: 100%; aspect-ratio: 16 / 9; margin-bottom: 0.4em; border-radius: 6px; background: #262b34; object-fit: cover; }
</style>
<h1>Deuce demos</h1>
<p>Each is a short C++ function, compiled to WebAssembly and drawn with WebGL 2.</p>
<main>
${demos.map(card).join("\n")}
</main>
</html>
`);
