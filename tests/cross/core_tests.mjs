// node core_tests.mjs [GoogleTest's flags]: runs the core tests in WebAssembly. Their files are in memory, as in a page.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * @param {Program} program
 * @param {string} from A folder on the disk.
 * @param {string} to
 */
function copyFolder(program, from, to) {
    program.FS.mkdirTree(to);
    for (const entry of readdirSync(from, { withFileTypes: true })) {
        if (entry.isDirectory()) copyFolder(program, join(from, entry.name), `${to}/${entry.name}`);
        else program.FS.writeFile(`${to}/${entry.name}`, readFileSync(join(from, entry.name)));
    }
}

/** @param {Program} program */
function copyFiles(program) {
    copyFolder(program, join(root, "tests/data"), "/data");
    copyFolder(program, join(root, "assets"), "/bin/assets");
}

await createRequire(import.meta.url)(join(root, "build-web/bin/core_tests.js"))({ preRun: [copyFiles] });
