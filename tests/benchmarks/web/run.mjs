// node run.mjs [BALLS [FRAMES]]: times the moving balls in Chromium, for Deuce and for three.js.

import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launchChromium } from "../../cross/chromium.mjs";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const [balls = 10_000, frames = 9] = process.argv.slice(2).map(Number);
if (!(balls >= 1 && frames >= 1)) throw new Error("usage: ./run bench web [BALLS [FRAMES]]");
const warmUpFrames = 2;

/**
 * Runs in the page. It builds the scene of tests/benchmarks/rendering/deuce_scene.hpp.
 * @param {{count: number, frames: number, instanced: boolean, address: string}} settings
 * @returns {Promise<number[]>} The milliseconds of each frame.
 */
async function timeThree({ count, frames, instanced, address }) {
    /** @type {typeof import("three")} */
    const three = await import(address);
    const columns = Math.ceil(Math.sqrt(count));
    const side = 1.25 * columns;
    const renderer = new three.WebGLRenderer({ antialias: false });
    renderer.setSize(1280, 720);
    const camera = new three.PerspectiveCamera(45, 1280 / 720, 1, 4 * side);
    camera.position.set(0, 0.9 * side, 0.9 * side);
    camera.lookAt(0, 0, 0);
    const scene = new three.Scene();
    const sun = new three.DirectionalLight();
    sun.position.set(0.4, 0.8, 0.45);
    scene.add(sun, new three.AmbientLight());

    const geometry = instanced ? new three.SphereGeometry(0.5, 12, 8) : new three.SphereGeometry(0.5, 20, 20);
    const heights = Array.from({ length: 1024 }, (_, step) => 0.5 + Math.abs(Math.sin((step * Math.PI) / 512)));
    const matrix = new three.Matrix4();
    /** @type {((x: number, y: number, z: number) => void)[]} */
    const movers = [];
    for (let which = 0; which < 8; ++which) {
        const rgba = Uint8Array.from({ length: 256 * 256 * 4 }, (_, at) =>
            at % 4 === 3 || ((at >> 7) + (at >> 15)) % 2 === 0 ? 240 : 50 + 170 * ((which >> at % 4) & 1));
        const map = Object.assign(new three.DataTexture(rgba, 256, 256), {
            colorSpace: three.SRGBColorSpace, generateMipmaps: true, needsUpdate: true,
            minFilter: three.LinearMipmapLinearFilter, magFilter: three.LinearFilter,
        });
        const material = new three.MeshLambertMaterial({ map });
        const batch = new three.InstancedMesh(geometry, material, Math.ceil((count - which) / 8));
        batch.frustumCulled = false;
        if (instanced) scene.add(batch);
        for (let node = which; node < count; node += 8) {
            if (instanced) {
                movers[node] = (x, y, z) => {
                    batch.setMatrixAt(node >> 3, matrix.makeTranslation(x, y, z));
                    batch.instanceMatrix.needsUpdate = true;
                };
            } else {
                const mesh = new three.Mesh(geometry, material);
                scene.add(mesh);
                movers[node] = (x, y, z) => void mesh.position.set(x, y, z);
            }
        }
    }

    const gl = renderer.getContext();
    /** @param {number} index */
    const across = (index) => 1.25 * (index + 0.5) - side / 2;
    return Array.from({ length: frames }, (_, frame) => {
        const start = performance.now();
        movers.forEach((move, node) =>
            move(across(node % columns), heights[(node * 163 + frame * 3) % 1024] ?? 0, -across(Math.floor(node / columns))));
        renderer.render(scene, camera);
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        return performance.now() - start;
    });
}

/** @param {number[]} times */
function median(times) {
    return times.slice(warmUpFrames).sort((one, other) => one - other)[Math.floor(frames / 2)] ?? NaN;
}

const browser = await launchChromium(["--allow-file-access-from-files"]);
const page = await browser.newPage();
page.setDefaultTimeout(0);
const deucePage = pathToFileURL(join(root, "build-web/web_bench.html"));
await page.goto(`${deucePage}?balls=${balls}&frames=${frames + warmUpFrames}`);
const printed = (await (await page.waitForSelector("#message")).textContent()) ?? "";
const deuce = median(printed.split("\n").map(Number));
if (Number.isNaN(deuce)) throw new Error(printed);
console.log(`${balls} moving balls, median milliseconds a frame\nDeuce: ${deuce.toFixed(0)}`);

const address = pathToFileURL(join(root, "node_modules/three/build/three.module.js")).href;
for (const instanced of [false, true]) {
    const time = median(await page.evaluate(timeThree, { count: balls, frames: frames + warmUpFrames, instanced, address }));
    const name = instanced ? "InstancedMesh, 12x8" : "a Mesh each, 20x20";
    console.log(`three.js, ${name}: ${time.toFixed(0)} (${(time / deuce).toFixed(1)}x)`);
}
await browser.close();
