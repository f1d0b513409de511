// Checks what `./run web` built against the native build. `.ci/run web` builds both and runs this.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertState, colourAt, fileOf, open } from "./browser.mjs";
import { asFlags, assertCoreTestsAgree, assertSamePicture, courtTrace, demos, differingShare, eventually, models,
    momentOf, nativePicture, root, runNative, size } from "./support.mjs";

/** @import { Page } from "playwright-core" */

const markup = '<img src=x id="injected"></script>"\\ größe';
const [red, blue] = ["255,0,0", "0,0,255"];
const middle = { x: size.width / 2, y: size.height / 2 };

test("the core tests pass under Node, with the same bits", () => {
    const { stdout, stderr } = spawnSync("node", [join(root, "tests/cross/core_tests.mjs"), "--gtest_brief=1"], { encoding: "utf8" });
    assertCoreTestsAgree(stdout + stderr);
});

for (const demo of demos) {
    test(`${demo} holds the native picture`, async (context) => {
        const moment = momentOf(demo);
        const { page } = await open(context, demo, moment);
        await assertState(page, "held");
        assertSamePicture(context, await page.screenshot(), nativePicture(demo, asFlags(moment)));
    });
}

test("the gallery links to every demo", async (context) => {
    const { page } = await open(context, "index");
    for (const demo of demos) assert.equal(await page.locator(`a[href="${demo}.html"]`).count(), 1, demo);
});

test("the court's page is small, and its trace is the native one", async (context) => {
    const bytes = gzipSync(readFileSync(fileOf("tennis_court"))).length;
    context.diagnostic(`${bytes} bytes gzipped`);
    assert.ok(bytes <= 1_500_000);
    const { printed } = await open(context, "tennis_court", courtTrace);
    assert.equal(`${printed.join("\n")}\n`, runNative("tennis_court", asFlags(courtTrace)));
});

test("keys reach the scene, and the browser keeps those that are not bound", async (context) => {
    const { page, heard } = await open(context, "probe");
    await page.evaluate(() => addEventListener("keydown", (event) => console.log(`${event.key}: ${event.defaultPrevented}`)));
    await page.keyboard.press("Space");
    await heard("first press");
    for (const [key, expected] of Object.entries({ "q": "q: true", "x": "x: false", "F3": "F3: false", "Alt+q": "q: false" })) {
        await page.keyboard.press(key);
        await heard(expected);
    }
    await page.keyboard.down("ArrowLeft");
    await page.keyboard.press("q");
    await heard("Left is down");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await page.keyboard.press("q");
    await heard("Left is up");
});

test("the mouse clicks, turns and zooms, and works the controls", async (context) => {
    const { page, heard } = await open(context, "probe");
    await page.getByRole("slider").click();
    await heard("slider 5");
    await page.getByRole("button", { name: "push" }).click();
    await heard("pushed");
    await page.mouse.click(middle.x, middle.y);
    await heard("clicked");
    await page.mouse.wheel(0, -300);
    await heard("nearer");
    await page.mouse.move(20, 60);
    await page.mouse.down();
    await page.mouse.move(120, 60, { steps: 3 });
    await heard("turned");
});

test("fingers tap, drag, pinch and press keys on a HiDPI screen", async (context) => {
    const { page, heard, printed } = await open(context, "probe", {}, { hasTouch: true, deviceScaleFactor: 2 });
    assert.equal(await page.getAttribute("#view", "width"), `${2 * size.width}`);
    await page.locator("[data-key=Space]").tap();
    await heard("first press");
    await page.touchscreen.tap(middle.x, middle.y);
    await heard("clicked");

    const devtools = await page.context().newCDPSession(page);
    /** @param {number[][]} steps Each has the x of every finger. */
    const swipe = async (steps) => {
        for (const [index, fingers] of [...steps, []].entries()) {
            const type = index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
            await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map((x, id) => ({ id, x, y: 100 })) });
        }
    };
    await swipe([[100, 140], [80, 160], [40, 200]]);
    await eventually(() => printed.includes("nearer"), "a pinch zooms");
    assert.ok(!printed.includes("turned") && !printed.includes("clicked"), printed.join());
    await swipe([[20], [60], [120]]);
    await heard("turned");
});

test("the picture follows the frame's size, and comes back after a lost context", async (context) => {
    for (const query of /** @type {Record<string, string>[]} */ ([{}, { at: "0", size: "480x270" }])) {
        const { page } = await open(context, "probe", query);
        assert.equal(await colourAt(page, middle.x, middle.y), red);
        await page.evaluate(async () => {
            const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("view"));
            const switches = canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context");
            /** @param {string} type */
            const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve, 100)));
            await Promise.all([next("webglcontextlost"), switches?.loseContext()]);
            await Promise.all([next("webglcontextrestored"), switches?.restoreContext()]);
        });
        await eventually(async () => (await colourAt(page, middle.x, middle.y)) === red, "it draws again");
        if (!query["at"]) {
            await page.setViewportSize({ width: 300, height: 600 });
            await eventually(async () => (await colourAt(page, 150, 300)) === red && (await colourAt(page, 2, 450)) === blue, "it is resized");
        }
        await page.close();
    }
});

/**
 * @param {Page} page
 * @param {string} words
 */
async function assertSays(page, words) {
    await page.waitForSelector("#message", { state: "visible" });
    const text = (await page.textContent("#message")) ?? "";
    assert.ok(text.includes(words), text);
    assert.equal(await page.locator("#injected").count(), 0);
}

test("a scene's text and its errors are shown as text", async (context) => {
    const { page } = await open(context, "probe");
    assert.equal(await page.title(), markup);
    assert.equal(await page.textContent("[data-key=Space]"), `Space${markup}`);
    await page.keyboard.press("e");
    await assertSays(page, markup);
    await assertState(page, "error");
});

test("a bad query or a lack of WebGL 2 is explained", async (context) => {
    await assertSays((await open(context, "probe", { at: markup })).page, markup);
    await assertSays((await open(context, "probe", { sise: "9x9" })).page, "unknown flag --sise");
    await assertSays((await open(context, "probe", { video: "a.mp4", seconds: "1" })).page, "no film");
    const before = () => void (HTMLCanvasElement.prototype.getContext = () => null);
    await assertSays((await open(context, "probe", {}, { before })).page, "no WebGL 2");
});

test("the viewer opens dropped files, and says what is wrong with a bad one", async (context) => {
    const { page } = await open(context, "viewer");
    await page.addStyleTag({ content: "#overlay { display: none }" });
    /**
     * @param {string} name
     * @param {Buffer} bytes
     */
    const drop = (name, bytes) =>
        page.evaluate(({ name, bytes }) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }, { name, bytes: [...bytes] });
    await drop("größe.glb", Buffer.from("glTF, but no more"));
    await assertSays(page, "größe.glb");
    for (const model of models) {
        const native = nativePicture("viewer", [model, "--size", `${size.width}x${size.height}`]);
        await drop(basename(model), readFileSync(model));
        await eventually(async () => differingShare(await page.screenshot(), native) < 0.02, `${model} shows`);
    }
});
