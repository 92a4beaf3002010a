// What the browser's tests share. They run on the lab's host b1; see ../play/browser_guests.sh.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { existsSync, openSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export { assert, sleep };
/** @typedef {import("playwright-core").Page} Page */
/** @typedef {Record<string, any>} Line of a match log */

export const LAPTOP = { viewport: { width: 640, height: 480 } };
export const PHONE = { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true };
const brawl = new URL("../play/brawl", import.meta.url).pathname;
export const BRAWL = ["-arena", `${brawl}.arena`, "-rules", `${brawl}.rules`];

/**
 * Waits until `look` gives something.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} look
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(what, look, seconds = 60) {
    for (const endMs = Date.now() + 1000 * seconds; Date.now() < endMs; await sleep(100)) {
        const found = await look();
        if (found) return found;
    }
    throw new Error(`still not so after ${seconds} s: ${what}`);
}

/** A native program on a lab host, which logs to NAME.log. */
export class Native {
    /** @type {Line[]} */
    #lines = [];
    #bytesRead = 0;

    /** @param {string} name @param {string} host @param {string[]} command */
    constructor(name, host, command) {
        const out = openSync(`${name}.out`, "w");
        const words = ["on", host, ...command, "-n", name, "-log", `${name}.log`];
        this.name = name;
        this.process = spawn("lan-lab", words, { stdio: ["ignore", out, out] });
        this.process.unref();
    }

    /**
     * The lines that have these fields.
     * @param {Line} wanted
     * @returns {Line[]}
     */
    lines(wanted) {
        const log = existsSync(`${this.name}.log`) ? readFileSync(`${this.name}.log`) : Buffer.alloc(0);
        for (let end; (end = log.indexOf("\n", this.#bytesRead)) >= 0; this.#bytesRead = end + 1)
            this.#lines.push(JSON.parse(log.toString("utf8", this.#bytesRead, end)));
        const fields = Object.entries(wanted);
        return this.#lines.filter((line) => fields.every(([name, value]) => line[name] === value));
    }

    /**
     * Waits for such a line, and meanwhile does something again and again.
     * @param {Line} wanted
     * @param {() => Promise<unknown>} [meanwhile]
     */
    sees(wanted, meanwhile, times = 1) {
        return until(JSON.stringify(wanted), async () => {
            const line = this.lines(wanted)[times - 1];
            if (!line) await meanwhile?.();
            return line;
        });
    }

    /** @param {string} query */
    async link(query) {
        return String((await this.sees({ event: "invite" })).link).replace("#", `?${query}#`);
    }
}

/**
 * What bzwho on the LAN knows of a player.
 * @param {string} name
 * @returns {Line | undefined}
 */
export function row(name) {
    const { games } = JSON.parse(execFileSync("lan-lab", ["on", "a4", "bzwho", "-json"], { encoding: "utf8" }));
    const players = games.flatMap((/** @type {Line} */ game) => game.players);
    return players.find((/** @type {Line} */ player) => player.name === name);
}

/**
 * How a player's tank is commanded, as the LAN hears it: each from -1 to 1.
 * @param {string} name
 * @returns {{ throttle: number, turn: number }}
 */
export function drive(name) {
    const script = new URL("track.js", import.meta.url).pathname;
    return JSON.parse(execFileSync("lan-lab", ["on", "a4", "node", script, name], { encoding: "utf8" }));
}

/** @param {string[]} words */
export const lab = (...words) => execFileSync("lan-lab", words);

/** @type {string[]} what no test allows: a fault in the page, or a request to another host */
export const faults = [];

/**
 * Opens a link in a Chromium of its own.
 * @param {string} link
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {string[]} flags
 */
export async function open(link, device = LAPTOP, flags = []) {
    const browser = await chromium.launch({
        executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
        args: ["--disable-quic", "--enable-unsafe-swiftshader", ...flags],
    });
    const page = await (await browser.newContext({ locale: "en", ...device })).newPage();
    page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
    page.on("console", (message) => console.log(`page: ${message.text()}`));
    page.on("request", (request) => {
        if (new URL(request.url()).origin !== new URL(link).origin) faults.push(request.url());
    });
    await page.goto(link);
    return page;
}

/** @param {Record<string, () => Promise<void>>} tests */
export async function run(tests) {
    await tests[process.argv[2]]();
    assert.deepEqual(faults, []);
    process.exit(0);
}
