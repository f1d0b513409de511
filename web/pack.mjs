// node pack.mjs PROGRAM.js ASSET_FOLDER PAGE.html
// Writes one HTML file that holds a program built by Emscripten, its assets and the page's own scripts.

import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { escapeHtml } from "./html.mjs";

/** In an order in which each needs only those before it. */
const modules = ["common.js", "loader.js", "keyboard.js", "pointer.js", "controls.js", "files.js", "main.js"];
const progressSteps = 20;

/** @param {string} name */
function ownFile(name) {
    return readFileSync(new URL(name, import.meta.url), "utf8");
}

/**
 * @param {string} folder
 * @returns {string[]} The path of each file in and below it.
 */
function listFiles(folder) {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
        entry.isDirectory() ? listFiles(join(folder, entry.name)).map((path) => `${entry.name}/${path}`) : [entry.name],
    );
}

/**
 * Leaves out the custom sections. They hold the functions' names, and can be several times the size of the code.
 * @param {Buffer} wasm
 */
function stripped(wasm) {
    const headerSize = 8;
    const kept = [wasm.subarray(0, headerSize)];
    for (let start = headerSize; start < wasm.length; ) {
        // A section is an id, which is 0 for a custom one, and a size in LEB128.
        let [at, size, more] = [start + 1, 0, true];
        for (let scale = 1; more; scale *= 128) {
            const byte = wasm.readUInt8(at++);
            size += (byte & 127) * scale;
            more = byte >= 128;
        }
        if (wasm[start] !== 0) kept.push(wasm.subarray(start, at + size));
        start = at + size;
    }
    return Buffer.concat(kept);
}

/** @param {string} code Its strings might hold what would end a script element. */
function asScript(code) {
    return code.replace(/<(?=\/script|!--)/gi, "\\u003c");
}

/**
 * The data as base64, in parts, so that the bar moves as they arrive. It is compressed first, because a server
 * compresses base64 poorly and may not compress at all.
 * @param {Buffer} data
 */
function dataElements(data) {
    const packed = gzipSync(data, { level: 9 });
    const partSize = Math.ceil(packed.length / progressSteps);
    return Array.from({ length: progressSteps }, (_, part) => {
        const text = packed.subarray(part * partSize, (part + 1) * partSize).toString("base64");
        return `<script class="data" type="application/octet-stream">${text}</script>
<script>document.getElementById("progress").value = ${(part + 1) / progressSteps};</script>`;
    }).join("\n");
}

const [program, assetFolder, page] = process.argv.slice(2);
if (!program || !assetFolder || !page) throw new Error("usage: node pack.mjs PROGRAM.js ASSET_FOLDER PAGE.html");

const wasm = stripped(readFileSync(program.replace(/\.js$/, ".wasm")));
const assets = listFiles(assetFolder).sort().map((path) => ({ path, bytes: readFileSync(join(assetFolder, path)) }));
/** @type {Manifest} */
const manifest = {
    name: basename(page, ".html"),
    wasmSize: wasm.length,
    assets: assets.map(({ path, bytes }) => ({ path, size: bytes.length })),
};
/** @type {Record<string, string>} */
const parts = {
    TITLE: escapeHtml(manifest.name),
    STYLE: ownFile("page.css"),
    DATA: `<script id="manifest" type="application/json">${asScript(JSON.stringify(manifest))}</script>
${dataElements(Buffer.concat([wasm, ...assets.map(({ bytes }) => bytes)]))}`,
    PROGRAM: asScript(readFileSync(program, "utf8")),
    PAGE: asScript(modules.map((name) => ownFile(name).replace(/^import .*\n|^export /gm, "")).join("\n")),
};
mkdirSync(dirname(page), { recursive: true });
writeFileSync(`${page}.part`, ownFile("page.html").replace(/@([A-Z]+)@/g, (_, name) => parts[name] ?? ""));
renameSync(`${page}.part`, page);
