import { byId, writeFile } from "./common.js";

/**
 * Turns the page's query into command-line flags.
 * @param {string} query
 * @returns {string[]}
 */
export function flagsOf(query) {
    const flags = [];
    const parameters = new URLSearchParams(query);
    for (const [name, value] of parameters) {
        if (/^(utm_.*|mc_.*|fbclid|gclid|msclkid|igsh|igshid|ref)$/.test(name)) continue; // Other sites add these to a shared link.
        if (`${name}${value}`.includes("\0")) throw new Error("the query holds a null character");
        flags.push(`--${name}`);
        // As its own word, an empty value is refused and does not take the next flag.
        if (value !== "" || !["help", "version"].includes(name)) flags.push(value);
    }
    // On the command line a held frame is a picture to save. The page shows it instead.
    if (parameters.has("at") && !parameters.has("png")) flags.push("--png", "page.png");
    return flags;
}

/** @returns {Promise<Uint8Array<ArrayBuffer>>} */
async function unpackData() {
    const chunks = [...document.querySelectorAll("script.data")].map((chunk) => {
        const text = atob(chunk.textContent ?? "");
        chunk.remove();
        const bytes = new Uint8Array(text.length);
        for (let index = 0; index < text.length; ++index) bytes[index] = text.charCodeAt(index);
        return bytes;
    });
    const stream = new Blob(chunks).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Compiles the program that the page holds, and gives it its assets. It does not start main().
 * @param {(line: string) => void} print
 * @param {(line: string) => void} printErr
 * @returns {Promise<Program>}
 */
export async function loadProgram(print, printErr) {
    if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
        throw new Error("this browser is too old, or has WebAssembly turned off");
    }
    /** @type {Manifest} */
    const manifest = JSON.parse(byId("manifest").textContent ?? "");
    const data = await unpackData();
    const compiled = await WebAssembly.compile(data.subarray(0, manifest.wasmSize));
    return new Promise((resolve, reject) => {
        /** @param {Program} program */
        const writeAssets = (program) => {
            let start = manifest.wasmSize;
            for (const { path, size } of manifest.assets) {
                writeFile(program, `/bin/assets/${path}`, data.subarray(start, start + size));
                start += size;
            }
        };
        createProgram({
            thisProgram: manifest.name,
            noInitialRun: true,
            preRun: [writeAssets],
            print,
            printErr,
            instantiateWasm(imports, done) {
                WebAssembly.instantiate(compiled, imports).then(done).catch(reject);
                return {};
            },
        }).then(resolve, reject);
    });
}
