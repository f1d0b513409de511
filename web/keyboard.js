import { call, view } from "./common.js";

/** @type {Record<string, string>} Keys that are the same in every layout, by the browser's name for them. */
const namesByMeaning = {
    " ": "Space", "Enter": "Enter", "Tab": "Tab", "Backspace": "Backspace", "Insert": "Insert", "Delete": "Delete",
    "Home": "Home", "End": "End", "PageUp": "PageUp", "PageDown": "PageDown",
    "ArrowLeft": "Left", "ArrowRight": "Right", "ArrowUp": "Up", "ArrowDown": "Down",
    "Shift": "Shift", "Control": "Control", "Meta": "Control", "Alt": "Alt",
};

/** @type {Record<string, string>} */
const namesByLabel = {
    "-": "Minus", "=": "Equal", "+": "Plus", ",": "Comma", ".": "Period", "/": "Slash", "\\": "Backslash",
    ";": "Semicolon", "'": "Apostrophe", "`": "Grave", "[": "LeftBracket", "]": "RightBracket",
};

/** @type {Record<string, string>} */
const namesByUsPosition = {
    Minus: "Minus", Equal: "Equal", Comma: "Comma", Period: "Period", Slash: "Slash", Backslash: "Backslash",
    Semicolon: "Semicolon", Quote: "Apostrophe", Backquote: "Grave", BracketLeft: "LeftBracket",
    BracketRight: "RightBracket", NumpadAdd: "Plus", NumpadSubtract: "Minus", NumpadDivide: "Slash",
    NumpadDecimal: "Period",
};

/**
 * Deuce's name for a key, by the same rules as in a desktop window: its label, or else its place on a US keyboard.
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
function keyNameOf({ code, key, shiftKey }) {
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
    const letter = /^([a-z]|F\d+)$/i.test(key) ? key.toUpperCase() : undefined;
    const label = shiftKey ? undefined : namesByLabel[key];
    return digit ?? namesByMeaning[key] ?? letter ?? label ?? /^Key([A-Z])$/.exec(code)?.[1] ?? namesByUsPosition[code];
}

/** Sends key presses to the program, from the keyboard and from the page's buttons. */
export class Keyboard {
    /** @type {Set<string>} The keys whose usual effect in the browser is turned off. */
    bound = new Set();
    /** @type {Set<string>} The keys that the browser keeps. */
    reserved = new Set();
    /** @type {Map<string, number>} */
    #scancodes = new Map();
    #program;

    /** @param {Program} program */
    constructor(program) {
        this.#program = program;
        addEventListener("keydown", (event) => this.#onKeyDown(event));
        addEventListener("keyup", (event) => {
            this.release(event.code || event.key);
            // macOS reports no release of a key that was let go under Command.
            if (event.key === "Meta") call(program, "deuceReleaseAll");
        });
    }

    /**
     * @param {string} source Tells apart two keys or buttons of the same name.
     * @param {string} name
     */
    press(source, name) {
        if (!this.#scancodes.has(source)) this.#scancodes.set(source, this.#scancodes.size);
        call(this.#program, "deucePressKey", this.#scancodes.get(source) ?? 0, name);
    }

    /** @param {string} source */
    release(source) {
        call(this.#program, "deuceReleaseKey", this.#scancodes.get(source) ?? -1);
    }

    /** For buttons that are about to be removed, and so will report no release. */
    releaseButtons() {
        for (const source of this.#scancodes.keys()) {
            if (source.startsWith("button ")) this.release(source);
        }
    }

    /** @param {KeyboardEvent} event */
    #onKeyDown(event) {
        const name = keyNameOf(event);
        if (name === undefined || this.reserved.has(name)) return;
        const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && /^(\S|Tab)$/.test(event.key);
        const onControl = event.target !== view && event.target !== document.body;
        const worksControl = onControl && /^( |Enter|Tab|Arrow.*|Home|End)$/.test(event.key);
        if (worksControl) return;
        // A shortcut such as Ctrl+R stays the browser's, though the scene hears of it too.
        if (this.bound.has(name) && !isShortcut) event.preventDefault();
        if (!event.repeat) this.press(event.code || event.key, name);
    }
}
