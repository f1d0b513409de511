// The page round a Deuce program. pack.mjs joins these modules into one script, so their top-level names must differ.
// <body data-state> is "loading", "running", "held", "ended" or "error".

import { byId, call, view } from "./common.js";
import { Controls } from "./controls.js";
import { acceptFiles, saveButton } from "./files.js";
import { Keyboard } from "./keyboard.js";
import { flagsOf, loadProgram } from "./loader.js";
import { Pointer } from "./pointer.js";

const maxShownLines = 200;
/** @type {string[]} The latest lines of standard output. */
const outputLines = [];
/** @type {string[]} The lines of standard error that have not been shown. */
const errorLines = [];

/** @param {"running" | "held" | "ended" | "error"} state */
function setState(state) {
    document.body.dataset["state"] = state;
}

/** @param {string} text Empty to hide the message. */
function showMessage(text) {
    byId("message").textContent = text;
    byId("message").hidden = text === "";
}

/** @param {unknown} error */
function textOf(error) {
    return error instanceof Error ? error.message : String(error);
}

/** @param {unknown} [error] What was thrown, if the program did not print the cause itself. */
function fail(error) {
    if (error !== undefined) console.error(error);
    const crashed = typeof WebAssembly !== "undefined" && error instanceof WebAssembly.RuntimeError;
    const cause = error === undefined ? [] : [crashed ? `the program crashed: ${textOf(error)}` : textOf(error)];
    showMessage(["This page stopped with an error.", ...errorLines, ...cause].join("\n"));
    setState("error");
}

/**
 * Sets the canvas to the screen's own pixels, and returns how many of them a CSS pixel spans.
 * @param {PageSettings} settings
 * @returns {number}
 */
function fitCanvas({ size, held }) {
    const ratio = held ? 1 : devicePixelRatio;
    const [width, height] = size ?? [view.clientWidth, view.clientHeight];
    const [wide, high] = [Math.round(width * ratio), Math.round(height * ratio)];
    // Setting a size clears the canvas, even if it is the same.
    if (view.width !== wide || view.height !== high) [view.width, view.height] = [wide, high];
    if (size !== null) Object.assign(view.style, { width: `${width}px`, height: `${height}px` });
    return ratio;
}

/**
 * Connects the keys, the pointer, the controls and dropped files.
 * @param {Program} program
 * @param {PageSettings} settings
 * @returns {() => void} What to do after each frame.
 */
function connectInput(program, settings) {
    const keyboard = new Keyboard(program);
    const pointer = new Pointer(program);
    const pageButtons = settings.takesFiles ? [acceptFiles(program, (error) => showMessage(textOf(error)))] : [];
    if (settings.record !== null) pageButtons.push(saveButton(program, settings.record));
    const controls = new Controls(program, keyboard, pageButtons);
    // No release is reported to a page that has lost the focus or is hidden.
    addEventListener("blur", () => call(program, "deuceReleaseAll"));
    document.addEventListener("visibilitychange", () => call(program, "deuceReleaseAll"));
    for (const type of ["pointerdown", "drop"]) {
        addEventListener(type, () => document.body.dataset["state"] === "running" && showMessage(""));
    }
    return () => {
        /** @type {SceneControls} */
        const offered = JSON.parse(program.ccall("deuceControls", "string", [], []));
        controls.show(offered);
        pointer.usesWheel = offered.usesWheel;
        // What is wrong with a file that the user opened belongs on the page. Other warnings stay in the console.
        const lines = errorLines.splice(0);
        if (settings.takesFiles && lines.length > 0) showMessage(lines.join("\n"));
    };
}

/** @param {Program} program */
function showScene(program) {
    /** @type {PageSettings} */
    const settings = JSON.parse(program.ccall("deuceSettings", "string", [], []));
    document.title = settings.title;
    view.setAttribute("aria-label", settings.title);
    view.classList.toggle("fixed", settings.size !== null);
    // Without preventDefault, the browser never restores the context.
    view.addEventListener("webglcontextlost", (event) => {
        event.preventDefault();
        call(program, "deuceSetContextLost", true);
    });
    view.addEventListener("webglcontextrestored", () => {
        call(program, "deuceSetContextLost", false);
        if (settings.held) requestAnimationFrame(frame);
    });
    const afterFrame = settings.held ? undefined : connectInput(program, settings);

    /** @param {number} milliseconds */
    function frame(milliseconds) {
        try {
            const ratio = fitCanvas(settings);
            const result = call(program, "deuceFrame", milliseconds / 1000, view.width, view.height, ratio);
            if (result < 0) return fail();
            afterFrame?.();
            setState(settings.held ? "held" : result > 0 ? "running" : "ended");
            if (!settings.held) requestAnimationFrame(frame);
        } catch (error) {
            fail(error);
        }
    }
    frame(performance.now());
}

async function startPage() {
    const flags = flagsOf(location.search);
    const program = await loadProgram(
        (line) => {
            console.log(line);
            if (outputLines.push(line) > maxShownLines) outputLines.shift();
        },
        (line) => {
            console.warn(line);
            if (errorLines.push(line) > maxShownLines) errorLines.shift();
        },
    );
    let exitCode = 0;
    try {
        exitCode = program.callMain(flags);
    } catch (error) {
        // deuce::run leaves main() by a trap: see page_exports.cpp.
        if (!program.started) throw error;
    }
    if (program.started) {
        showScene(program);
    } else if (exitCode === 0) {
        showMessage(outputLines.join("\n"));
        setState("ended");
    } else {
        fail();
    }
}

startPage().catch(fail);
