// Opens built pages from file:// in Chromium.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { launchChromium } from "./chromium.mjs";
import { eventually, root, size } from "./support.mjs";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const browser = await launchChromium();
after(() => browser.close());

/** @param {string} name */
export function fileOf(name) {
    return join(root, name === "probe" ? "build-web/tests" : "build/web", `${name}.html`);
}

/**
 * Opens a page until the end of the test, and waits until it has loaded. The test fails if the page asks for any
 * other file, or leaves an exception uncaught.
 * @param {import("node:test").TestContext} test
 * @param {string} name
 * @param {Record<string, string>} query
 * @param {BrowserContextOptions & {before?: () => void}} options `before` runs in the page, ahead of its scripts.
 */
export async function open(test, name, query = {}, { before, ...options } = {}) {
    const context = await browser.newContext({ viewport: size, offline: true, ...options });
    const page = await context.newPage();
    const address = `${pathToFileURL(fileOf(name))}?${new URLSearchParams(query)}`;
    /** @type {string[]} */
    const printed = [];
    /** @type {string[]} */
    const faults = [];
    page.on("console", (entry) => entry.type() === "log" && printed.push(entry.text()));
    page.on("request", (request) => /^(data|blob):/.test(request.url()) || request.isNavigationRequest() || faults.push(request.url()));
    page.on("pageerror", (error) => faults.push(error.message));
    test.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    page.setDefaultTimeout(120_000);
    if (before) await page.addInitScript(before);
    await page.goto(address);
    await page.waitForFunction(() => document.body.dataset["state"] !== "loading", null, { polling: 50 });
    /** @param {string} line */
    const heard = async (line) => {
        await eventually(() => printed.includes(line), `the page printed "${line}"`);
        printed.length = 0;
    };
    return { page, printed, heard };
}

/**
 * @param {Page} page
 * @param {string} state
 */
export async function assertState(page, state) {
    assert.equal(await page.getAttribute("body", "data-state"), state, (await page.textContent("#message")) ?? "");
}

/**
 * The red, green and blue on the screen, at a point in real pixels.
 * @param {Page} page
 * @param {number} x
 * @param {number} y
 */
export async function colourAt(page, x, y) {
    const { data, width } = PNG.sync.read(await page.screenshot());
    return [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)].join();
}
