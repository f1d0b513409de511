import { call, element, writeFile } from "./common.js";

/**
 * Every file in and below a dropped entry, with its path.
 * @param {FileSystemEntry} entry
 * @returns {Promise<[string, File][]>}
 */
async function filesBelow(entry) {
    if (entry.isFile) {
        const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
        return [[entry.fullPath, file]];
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const found = [];
    for (;;) {
        /** @type {FileSystemEntry[]} */
        const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        if (batch.length === 0) return found;
        for (const child of batch) found.push(...(await filesBelow(child)));
    }
}

/**
 * Gives the program the files that are dropped on the page. The files of a dropped folder are there for a model
 * to refer to.
 * @param {Program} program
 * @param {(error: unknown) => void} report
 * @returns {HTMLButtonElement} A button that does the same, for a touch screen.
 */
export function acceptFiles(program, report) {
    let drops = 0;
    /** @type {string[]} */
    let written = [];
    /**
     * @param {File[]} files
     * @param {FileSystemEntry[]} folders
     */
    const open = async (files, folders) => {
        const root = `/dropped/${++drops}`;
        /** @type {[string, File][]} */
        const named = files.map((file) => [`/${file.name}`, file]);
        const below = (await Promise.all(folders.map(filesBelow))).flat();
        for (const path of written.splice(0)) program.FS.unlink(path);
        for (const [path, file] of [...named, ...below]) {
            writeFile(program, root + path, new Uint8Array(await file.arrayBuffer()));
            written = [...new Set([...written, root + path])];
        }
        // A folder alone stands for the files at its top.
        const opened = named.length > 0 ? named : below.filter(([path]) => path.split("/").length === 3);
        for (const [path] of opened) call(program, "deuceDropFile", root + path);
    };

    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
        event.preventDefault();
        const entries = [...(event.dataTransfer?.items ?? [])].map((item) => item.webkitGetAsEntry());
        const folders = entries.flatMap((entry) => (entry?.isDirectory ? [entry] : []));
        const files = [...(event.dataTransfer?.files ?? [])].filter(({ name }) => !folders.some((one) => one.name === name));
        if (files.length + folders.length > 0) open(files, folders).catch(report);
    });

    const chooser = Object.assign(element("input"), { type: "file", multiple: true });
    chooser.onchange = () => {
        open([...(chooser.files ?? [])], []).catch(report);
        chooser.value = "";
    };
    const button = element("button", "Open…");
    button.onclick = () => chooser.click();
    return button;
}

/**
 * @param {Program} program
 * @param {string} path A file that the program is writing.
 * @returns {HTMLButtonElement} A button that downloads what the file holds by then.
 */
export function saveButton(program, path) {
    const button = element("button", "Save replay");
    button.onclick = () => {
        const href = URL.createObjectURL(new Blob([program.FS.readFile(path)]));
        Object.assign(element("a"), { href, download: path.slice(path.lastIndexOf("/") + 1) }).click();
    };
    return button;
}
