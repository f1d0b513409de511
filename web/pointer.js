import { call, view } from "./common.js";

const leftButton = 0;
const rightButton = 1;
const middleButton = 2;
/** Deuce's button for each bit of PointerEvent.buttons. */
const buttonBits = [leftButton, rightButton, middleButton];
/** Fingers that move apart by this factor make one step of the wheel, so that an Orbit's zoom follows them. */
const pinchPerStep = 1 / 0.88;
/** A finger presses only after this long or this far, since a second one may follow to make a pinch. */
const touchDelayMs = 120;
const touchSlopPixels = 5;

/** @typedef {{x: number, y: number}} Point In CSS pixels. */

/** Sends the mouse, a pen and fingers to the program. One finger is the left button; two pinch and pan. */
export class Pointer {
    usesWheel = false;
    #program;
    #mouseButtons = 0;
    /** @type {Map<number, Point>} */
    #fingers = new Map();
    /** @type {"none" | "waiting" | "drag" | "pinch" | "over"} */
    #gesture = "none";
    #timer = 0;

    /** @param {Program} program */
    constructor(program) {
        this.#program = program;
        for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
            view.addEventListener(type, (event) => this.#onPointer(event));
        }
        view.addEventListener("pointerleave", (event) => {
            if (event.pointerType !== "touch") call(program, "deuceLeave");
        });
        view.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
        view.addEventListener("contextmenu", (event) => event.preventDefault());
    }

    /** @param {PointerEvent} event */
    #onPointer(event) {
        const point = { x: event.clientX, y: event.clientY };
        if (event.type === "pointerdown") {
            view.focus({ preventScroll: true });
            if (event.isTrusted) view.setPointerCapture(event.pointerId);
        }
        if (event.pointerType !== "touch") this.#onMouse(event, point);
        else if (event.type === "pointerdown") this.#addFinger(event.pointerId, point);
        else if (event.type === "pointermove") this.#moveFinger(event.pointerId, point);
        else this.#liftFinger(event.pointerId, event.type === "pointercancel");
    }

    /**
     * A second button comes as a move, so the buttons are compared with those of the last event.
     * @param {PointerEvent} event
     * @param {Point} point
     */
    #onMouse(event, point) {
        if (event.type !== "pointercancel") this.#move(point);
        if (event.type === "pointermove" && this.#mouseButtons === 0) return; // A drag from outside.
        buttonBits.forEach((button, bit) => {
            const isDown = (event.buttons >> bit) & 1;
            if (isDown !== ((this.#mouseButtons >> bit) & 1)) this.#setButton(button, isDown === 1);
        });
        this.#mouseButtons = event.buttons;
    }

    /** @param {WheelEvent} event */
    #onWheel(event) {
        // Otherwise the wheel goes on scrolling the page that embeds this one.
        if (this.usesWheel) event.preventDefault();
        // A touchpad's pinch comes as small steps with Control held.
        const pixelsPerStep = event.ctrlKey && Math.abs(event.deltaY) < 50 ? 12 : 100;
        call(this.#program, "deuceTurnWheel", -event.deltaY / ([pixelsPerStep, 3, 1][event.deltaMode] ?? 1));
    }

    /**
     * @param {number} id
     * @param {Point} point
     */
    #addFinger(id, point) {
        if (this.#fingers.size === 2) return;
        this.#fingers.set(id, point);
        if (this.#gesture === "drag") this.#setButton(leftButton, false);
        this.#move(this.#centre());
        if (this.#fingers.size === 1) {
            this.#gesture = "waiting";
            clearTimeout(this.#timer);
            this.#timer = window.setTimeout(() => this.#startDrag(), touchDelayMs);
        } else {
            this.#gesture = "pinch";
            this.#setButton(middleButton, true);
        }
    }

    /**
     * @param {number} id
     * @param {Point} point
     */
    #moveFinger(id, point) {
        const former = this.#fingers.get(id);
        if (former === undefined || this.#gesture === "over") return;
        if (this.#gesture === "waiting" && Math.hypot(point.x - former.x, point.y - former.y) < touchSlopPixels) return;
        this.#startDrag();
        const formerSpread = this.#spread();
        this.#fingers.set(id, point);
        this.#move(this.#centre());
        call(this.#program, "deuceTurnWheel", Math.log(this.#spread() / formerSpread) / Math.log(pinchPerStep));
    }

    /**
     * @param {number} id
     * @param {boolean} cancelled
     */
    #liftFinger(id, cancelled) {
        if (!this.#fingers.delete(id)) return;
        if (!cancelled) this.#startDrag();
        this.#setButton(leftButton, false);
        this.#setButton(middleButton, false);
        this.#gesture = this.#fingers.size === 0 ? "none" : "over";
    }

    #startDrag() {
        if (this.#gesture !== "waiting") return;
        this.#gesture = "drag";
        this.#setButton(leftButton, true);
    }

    /** @returns {Point} */
    #centre() {
        const [first = { x: 0, y: 0 }, second = first] = this.#fingers.values();
        return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 };
    }

    /** The distance between the fingers, and never 0. */
    #spread() {
        const [first = { x: 0, y: 0 }, second = first] = this.#fingers.values();
        return Math.max(1, Math.hypot(first.x - second.x, first.y - second.y));
    }

    /** @param {Point} point */
    #move({ x, y }) {
        const box = view.getBoundingClientRect();
        if (box.width === 0 || box.height === 0) return;
        // A canvas of fixed size keeps its shape when the frame is too small for it.
        const scale = Math.max(view.width / box.width, view.height / box.height);
        call(this.#program, "deuceMovePointer", (x - box.left) * scale, (y - box.top) * scale);
    }

    /**
     * @param {number} button
     * @param {boolean} isDown
     */
    #setButton(button, isDown) {
        call(this.#program, "deuceSetButton", button, isDown);
    }
}
