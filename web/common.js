/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
    const found = document.getElementById(id);
    if (found === null) throw new Error(`the page has no element "${id}"`);
    return found;
}

/**
 * Makes an element. Strings among its children are text, and never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {...(string | Node)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, ...children) {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
}

export const view = /** @type {HTMLCanvasElement} */ (byId("view"));

/**
 * Calls a function of the program that returns a number or nothing.
 * @param {Program} program
 * @param {string} name
 * @param {...(string | number | boolean)} values
 * @returns {number}
 */
export function call(program, name, ...values) {
    return program.ccall(name, "number", values.map((value) => typeof value), values);
}

/**
 * Writes a file in the program's memory.
 * @param {Program} program
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function writeFile(program, path, bytes) {
    program.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    program.FS.writeFile(path, bytes);
}
