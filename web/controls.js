import { byId, call, element, view } from "./common.js";

/** @import { Keyboard } from "./keyboard.js" */

const sides = ["start", "center", "end"];
/** @type {Record<string, string>} */
const icons = { "Restart": "↺", "Slow motion": "¼", "Pause": "❚❚", "Resume": "►", "Step": "+1" };

/** @param {number} value */
function shortNumber(value) {
    return String(Number(value.toPrecision(4)));
}

/**
 * @param {HTMLElement} target
 * @param {string} text
 */
function setText(target, text) {
    if (target.textContent !== text) target.textContent = text;
}

/**
 * One point for each tick, newest at the right.
 * @param {HTMLCanvasElement} canvas
 * @param {PlotState} plot
 * @returns {string} The range of the values.
 */
function drawPlot(canvas, { values, length }) {
    const width = (canvas.width = Math.round(canvas.clientWidth * devicePixelRatio));
    const height = (canvas.height = Math.round(canvas.clientHeight * devicePixelRatio));
    const finite = values.filter((value) => value !== null);
    const pen = canvas.getContext("2d");
    if (pen === null || finite.length === 0) return "no finite value";
    const [min, max] = [Math.min(...finite), Math.max(...finite)];
    // A least span keeps rounding noise in a constant from looking like a signal.
    const middle = (min + max) / 2;
    const span = 1.15 * Math.max(max - min, 0.01 * Math.abs(middle), 1e-30);
    /** @param {number} value */
    const yOf = (value) => height * (0.5 - (value - middle) / span);
    pen.fillStyle = "#96a0af";
    pen.fillRect(0, yOf(0), width, 1);
    pen.strokeStyle = "#def259";
    pen.lineWidth = devicePixelRatio;
    values.forEach((value, age) => {
        if (value === null) return;
        const x = width * (1 - age / (length - 1));
        if (age === 0 || values[age - 1] === null) pen.moveTo(x + 1, yOf(value));
        pen.lineTo(x, yOf(value));
    });
    pen.stroke();
    return `${shortNumber(min)} to ${shortNumber(max)}`;
}

/** The scene's keys, sliders, buttons and plots, as HTML over the picture. */
export class Controls {
    #program;
    #keyboard;
    #pageButtons;
    #layout = "";
    /** @type {boolean | undefined} */
    #folded;
    /** @type {((controls: SceneControls) => void)[]} Each brings one control up to date. */
    #updates = [];

    /**
     * @param {Program} program
     * @param {Keyboard} keyboard
     * @param {HTMLButtonElement[]} pageButtons They follow the scene's keys.
     */
    constructor(program, keyboard, pageButtons) {
        this.#program = program;
        this.#keyboard = keyboard;
        this.#pageButtons = pageButtons;
        // After a click on a control, the keys go to the scene again.
        byId("overlay").addEventListener("click", (event) => {
            if (event.detail > 0) view.focus({ preventScroll: true });
        });
        byId("keys").addEventListener("contextmenu", (event) => event.preventDefault());
    }

    /** @param {SceneControls} controls */
    show(controls) {
        const { keys, windowKeys, sliders, buttons, plots, panelAnchor, panelFolded } = controls;
        const ranges = sliders.map(({ name, min, max }) => [name, min, max]);
        const layout = JSON.stringify([keys, windowKeys, ranges, buttons, plots.map(({ name }) => name)]);
        if (layout !== this.#layout) this.#build(controls);
        if (panelFolded !== this.#folded) byId("controls").toggleAttribute("open", !panelFolded && innerWidth >= 480);
        this.#folded = panelFolded;
        byId("controls").style.placeSelf = `${sides[Math.floor(panelAnchor / 3)]} ${sides[panelAnchor % 3]}`;
        this.#layout = layout;
        for (const update of this.#updates) update(controls);
        setText(byId("status"), controls.status);
    }

    /** @param {SceneControls} controls */
    #build({ keys, windowKeys, sliders, buttons, plots }) {
        this.#keyboard.releaseButtons();
        this.#updates = [];
        const list = [
            ...sliders.map((slider, index) => this.#slider(slider, index)),
            ...buttons.map((name) => this.#button(name)),
            ...plots.map((plot, index) => this.#plot(plot, index)),
        ];
        byId("control-list").replaceChildren(...list);
        byId("controls").hidden = list.length === 0;

        const names = [...new Set(keys.map(({ name }) => name))];
        const sceneButtons = names.map((name) => {
            const meanings = keys.filter((key) => key.name === name && key.description).map((key) => key.description);
            return this.#keyButton(name, element("kbd", name), meanings.join("; "));
        });
        const ownButtons = windowKeys
            .filter(({ description }) => description !== "")
            .map(({ name, description }) => {
                const button = this.#keyButton(name, icons[description] ?? description);
                return Object.assign(button, { title: description, ariaLabel: description });
            });
        byId("keys").replaceChildren(...sceneButtons, element("span", ...this.#pageButtons, ...ownButtons));
        this.#keyboard.bound = new Set(names);
        this.#keyboard.reserved = new Set(windowKeys.map(({ name }) => name));
    }

    /**
     * The key stays down for as long as the button does.
     * @param {string} name
     * @param {...(string | Node)} label
     */
    #keyButton(name, ...label) {
        const button = element("button", ...label);
        const source = `button ${name}`;
        button.dataset["key"] = name;
        button.onpointerdown = () => this.#keyboard.press(source, name);
        button.onpointerup = button.onpointerleave = button.onpointercancel = () => this.#keyboard.release(source);
        button.onclick = (event) => {
            if (event.detail > 0) return; // Otherwise it came from the keyboard or a screen reader.
            this.#keyboard.press(source, name);
            this.#keyboard.release(source);
        };
        return button;
    }

    /**
     * @param {SliderState} slider
     * @param {number} index
     */
    #slider({ name, min, max, step }, index) {
        const output = element("output");
        const input = Object.assign(element("input"), { type: "range", min: `${min}`, max: `${max}`, step: `${step || "any"}` });
        input.oninput = () => call(this.#program, "deuceMoveSlider", name, input.valueAsNumber);
        let shown = NaN;
        this.#updates.push(({ sliders }) => {
            const value = sliders[index]?.value ?? min;
            if (value !== shown) input.valueAsNumber = shown = value;
            setText(output, shortNumber(value));
        });
        return element("label", name, output, input);
    }

    /** @param {string} name */
    #button(name) {
        const button = element("button", name);
        button.onclick = () => call(this.#program, "deucePressButton", name);
        return button;
    }

    /**
     * @param {PlotState} plot
     * @param {number} index
     */
    #plot({ name }, index) {
        const [output, canvas, range] = [element("output"), element("canvas"), element("small")];
        this.#updates.push(({ plots }) => {
            const plot = plots[index];
            if (plot === undefined) return;
            const latest = plot.values[0] ?? null;
            setText(output, latest === null ? "" : shortNumber(latest));
            setText(range, drawPlot(canvas, plot));
        });
        return element("div", name, output, canvas, range);
    }
}
