// node run.mjs [BALLS [FRAMES]]: times the moving balls and the tennis court in Chromium, for Deuce and for three.js.

import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launchChromium } from "../../cross/chromium.mjs";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const [balls = 10_000, frames = 9] = process.argv.slice(2).map(Number);
if (!(balls >= 1 && frames >= 1)) throw new Error("usage: ./run bench web [BALLS [FRAMES]]");
const warmUpFrames = 2;

/** @param {number[]} times */
function median(times) {
    return times.slice(warmUpFrames).sort((one, other) => one - other)[Math.floor(frames / 2)] ?? NaN;
}

const browser = await launchChromium(["--allow-file-access-from-files"]);
const page = await browser.newPage();
page.setDefaultTimeout(0);

/** @param {"court" | number} workload */
async function timeDeuce(workload) {
    await page.goto(`${pathToFileURL(join(root, "build-web/web_bench.html"))}?workload=${workload}&frames=${frames + warmUpFrames}`);
    const printed = (await (await page.waitForSelector("#message")).textContent()) ?? "";
    const time = median(printed.split("\n").map(Number));
    if (Number.isNaN(time)) throw new Error(printed);
    return time;
}

/**
 * @param {"court" | number} workload
 * @param {boolean} instanced
 */
async function timeThree(workload, instanced) {
    const settings = { workload, instanced, length: frames + warmUpFrames, folder: pathToFileURL(root).href };
    const times = await page.evaluate(async ({ workload, instanced, length, folder }) => {
        /** @type {typeof import("./three_scenes.mjs")} */
        const scenes = await import(`${folder}tests/benchmarks/web/three_scenes.mjs`);
        const three = await import(`${folder}node_modules/three/build/three.module.js`);
        const drawFrame = workload === "court" ? await scenes.court(three, `${folder}assets`) : scenes.balls(three, workload, instanced);
        return Array.from({ length }, (_, frame) => {
            const start = performance.now();
            drawFrame(frame);
            return performance.now() - start;
        });
    }, settings);
    return median(times);
}

/**
 * @param {string} title
 * @param {"court" | number} workload
 * @param {[string, boolean][]} peers Each is a label, and whether it is instanced.
 */
async function race(title, workload, peers) {
    const deuce = await timeDeuce(workload);
    console.log(`${title}, median milliseconds a frame\n  Deuce: ${deuce.toFixed(0)}`);
    for (const [label, instanced] of peers) {
        const time = await timeThree(workload, instanced);
        console.log(`  three.js, ${label}: ${time.toFixed(0)} (${(time / deuce).toFixed(2)}x)`);
    }
}

await race(`${balls} moving balls`, balls, [["a Mesh each, 20x20", false], ["InstancedMesh, 12x8", true]]);
await race("the tennis court", "court", [["with one shadow map", false]]);
await browser.close();
