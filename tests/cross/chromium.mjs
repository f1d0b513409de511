import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/**
 * Starts the chromium on the PATH, or the one that CHROMIUM names. It is headless, and draws WebGL 2 in software.
 * @param {string[]} flags
 */
export function launchChromium(flags = []) {
    return chromium.launch({
        executablePath: process.env["CHROMIUM"] ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
        args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", ...flags],
    });
}
