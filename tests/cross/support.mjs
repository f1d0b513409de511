// What the checks of both cross builds share. Each compares with the native build in build/bin.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PNG } from "pngjs";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "deuce-cross-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Every demo, or those that DEUCE_DEMOS names. */
export const demos =
    process.env["DEUCE_DEMOS"]?.split(" ") ??
    readdirSync(join(root, "demos")).filter((name) => existsSync(join(root, "demos", name, "scene.cpp")));

export const size = { width: 480, height: 270 };
export const courtTrace = { trace: "ball", press: "Control@0.1", seconds: "3" };
/** One file of each kind that Deuce reads by a different library. */
export const models = ["glb_textured.glb", "ply_ascii_colours.ply"].map((name) => join(root, "tests/data/models", name));

/** @param {Record<string, string>} options */
export function asFlags(options) {
    return Object.entries(options).flatMap(([name, value]) => [`--${name}`, value]);
}

/**
 * @param {string} program
 * @param {string[]} words
 * @returns {string} What it printed.
 */
export function runNative(program, words) {
    return execFileSync(join(root, "build/bin", program), words, { encoding: "utf8", cwd: scratch, stdio: "pipe" });
}

/**
 * A moment at which something has happened: the demo's first key was pressed half a second ago.
 * @param {string} demo
 * @returns {Record<string, string>}
 */
export function momentOf(demo) {
    const key = /^Keys:\n {2}(\S+)/m.exec(runNative(demo, ["--help"]))?.[1];
    return { size: `${size.width}x${size.height}`, at: "0.5", ...(key === undefined ? {} : { press: `${key}@0` }) };
}

/**
 * @param {string} demo
 * @param {string[]} flags
 * @returns {Buffer} A PNG file.
 */
export function nativePicture(demo, flags) {
    runNative(demo, [...flags, "--png", "native.png"]);
    return readFileSync(join(scratch, "native.png"));
}

/**
 * @param {Buffer} first A PNG file.
 * @param {Buffer} second
 * @returns {number} The share of pixels that differ by more than 25 of 255.
 */
export function differingShare(first, second) {
    const [one, other] = [PNG.sync.read(first), PNG.sync.read(second)];
    assert.deepEqual([one.width, one.height], [other.width, other.height]);
    let count = 0;
    for (let at = 0; at < one.data.length; at += 4) {
        if ([0, 1, 2].some((part) => Math.abs(one.data.readUInt8(at + part) - other.data.readUInt8(at + part)) > 25)) ++count;
    }
    return count / (one.width * one.height);
}

/**
 * @param {import("node:test").TestContext} context
 * @param {Buffer} picture
 * @param {Buffer} native
 */
export function assertSamePicture(context, picture, native) {
    const share = differingShare(picture, native);
    context.diagnostic(`${(100 * share).toFixed(2)}% of pixels differ`);
    assert.ok(share < 0.02, `${(100 * share).toFixed(2)}% of pixels differ`);
}

/**
 * Checks the output of core_tests: all passed, and each Fingerprint has the bits that it has here.
 * @param {string} output
 */
export function assertCoreTestsAgree(output) {
    assert.match(output, /\[ {2}PASSED {2}\] \d{3,} tests/, output);
    assert.doesNotMatch(output, /\[ {2}FAILED {2}\]/, output);
    /** @param {string} text */
    const fingerprints = (text) => text.match(/^fingerprint [^\r\n]*/gm)?.sort() ?? [];
    const names = new Set(fingerprints(output).map((line) => line.split(" ")[1]));
    assert.ok(names.size > 0);
    assert.deepEqual(fingerprints(output), fingerprints(runNative("core_tests", [`--gtest_filter=${[...names].join(":")}`])));
}

/**
 * Calls `attempt` until it returns true, for a minute at most.
 * @param {() => boolean | Promise<boolean>} attempt
 * @param {string} what
 */
export async function eventually(attempt, what) {
    for (const deadline = Date.now() + 60_000; !(await attempt()); ) {
        assert.ok(Date.now() < deadline, `never so: ${what}`);
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
}
