// Checks what `./run windows` built against the native build, under Wine. `.ci/run windows` builds both and runs this.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { asFlags, assertCoreTestsAgree, assertSamePicture, courtTrace, demos, differingShare, eventually, models,
    momentOf, nativePicture, root, runNative, scratch } from "./support.mjs";

const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp", "-noreset"]);
const env = {
    ...process.env,
    DISPLAY: `:${String(await once(server.stdout, "data")).trim()}`,
    WAYLAND_DISPLAY: "none",
    LC_ALL: "C.UTF-8",
    WINEPREFIX: join(root, "build-windows/wine"),
    WINEDEBUG: "-all",
    WINEDLLOVERRIDES: "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=", // No download, menu entry or crash dialog.
};
// Wine's own processes would hold a pipe open, so they start here with none. They stay for 20 s after each program.
execFileSync("sh", ["-c", 'mkdir -p "$WINEPREFIX" && wineserver -p20; wine wineboot'], { env, stdio: "ignore" });
after(() => {
    spawnSync("wineserver", ["-k"], { env }); // Only this prefix's.
    server.kill();
});

/**
 * Copies a demo's folder far from the build, under a name that is not ASCII.
 * @param {string} demo
 * @returns {string} The program.
 */
function copied(demo) {
    const folder = join(scratch, "größe 写真", demo);
    cpSync(join(root, "build/windows", demo), folder, { recursive: true });
    return join(folder, `${demo}.exe`);
}

/**
 * @param {string} program
 * @param {string[]} words
 * @param {Record<string, string>} settings
 */
function wine(program, words, settings = {}) {
    return spawnSync("wine", [program, ...words], { env: { ...env, ...settings }, cwd: scratch, encoding: "utf8", timeout: 600_000 });
}

/**
 * @param {string} demo
 * @param {string[]} flags
 */
function winePicture(demo, flags) {
    const { status, stderr } = wine(copied(demo), [...flags, "--png", "größe 写真/🎾 a.png"]);
    assert.equal(status, 0, stderr);
    return readFileSync(join(scratch, "größe 写真/🎾 a.png"));
}

test("the core tests pass, with the same bits", () => {
    const { stdout, stderr } = wine(join(root, "build-windows/bin/core_tests.exe"), ["--gtest_brief=1"]);
    assertCoreTestsAgree(stdout + stderr);
});

for (const demo of demos) {
    test(`${demo} saves the native picture`, (context) => {
        const flags = asFlags(momentOf(demo));
        assertSamePicture(context, winePicture(demo, flags), nativePicture(demo, flags));
    });
}

test("the court's trace is the native one", () => {
    assert.equal(wine(copied("tennis_court"), asFlags(courtTrace)).stdout, runNative("tennis_court", asFlags(courtTrace)));
});

test("the court opens a window and answers a key", async (context) => {
    const program = spawn("wine", [copied("tennis_court"), "--size", "320x160"], { env, stdio: "ignore" });
    context.after(() => program.kill());
    /** @param {string[]} words */
    const xdotool = (...words) => execFileSync("xdotool", words, { env, encoding: "utf8", timeout: 60_000 }).trim();
    const id = xdotool("search", "--sync", "--onlyvisible", "--name", "^Tennis court$");
    const grab = `-loglevel error -f x11grab -draw_mouse 0 -window_id ${id} -i ${env.DISPLAY} -frames:v 1 -c:v png -f image2pipe -`;
    /** @param {Buffer} native */
    const shows = (native) => differingShare(execFileSync("ffmpeg", grab.split(" ")), native) < 0.002;

    const atRest = nativePicture("tennis_court", ["--size", "320x160"]);
    const nearer = nativePicture("tennis_court", ["--size", "320x160", "--press", "PageUp@0", "--at", "1"]);
    assert.ok(differingShare(atRest, nearer) > 0.01);
    await eventually(() => shows(atRest), "the court shows");
    xdotool("windowfocus", "--sync", id, "key", "Prior");
    await eventually(() => shows(nearer), "the camera moves in");
    xdotool("key", "Escape");
    assert.deepEqual(await once(program, "exit"), [0, null]);
});

test("a film goes through ffmpeg, and a failure leaves the old one", () => {
    const flags = ["--size", "64x32", "--video", "größe 写真/it's 100%.mp4", "--seconds", "0.5"];
    const [program, film] = [copied("tennis_court"), join(scratch, flags[3] ?? "")];
    const WINEPATH = `Z:${join(root, "build-windows/fake")}`;
    writeFileSync(film, "old");
    assert.match(wine(program, flags).stderr, /ffmpeg is not on the PATH/);
    assert.match(wine(program, flags, { WINEPATH, FAKE_FFMPEG_FAILS: "1" }).stderr, /größe 写真.*exit code 3:\nno room for it/);
    assert.equal(readFileSync(film, "utf8"), "old");
    assert.equal(wine(program, flags, { WINEPATH }).status, 0);
    assert.equal(readFileSync(film, "utf8"), `${30 * 64 * 32 * 4}`);
    assert.deepEqual(readdirSync(join(scratch, "größe 写真")).filter((name) => name.startsWith(".")), []);
});

test("the viewer reads models in a process of their own", (context) => {
    assert.ok(readdirSync(join(root, "build/windows/viewer")).includes("deuce_isolated.exe"));
    for (const model of models) {
        const name = `模型${model.slice(-4)}`;
        copyFileSync(model, join(scratch, name));
        const flags = [name, "--size", "240x240"];
        assertSamePicture(context, winePicture("viewer", flags), nativePicture("viewer", flags));
    }
    const { status, stderr } = wine(copied("viewer"), [join(root, "tests/data/models/broken_truncated.ply"), "--png", "cut.png"]);
    assert.equal(status, 1);
    assert.match(stderr, /broken_truncated\.ply/);
});
