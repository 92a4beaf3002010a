// A guest in a browser, among native players. scenes.js NAME plays one scene.
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync, appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { BRAWL, LAPTOP, Native, PHONE, assert, drive, faults, lab, open, row, run, sleep, until } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

/** @param {string[]} options */
const robot = (...options) => new Native("ada", "a1", ["bzrobot", "-invite", ...options]);

/** A person at a bz with no window, who types what is added to ada.lines. @param {string[]} options */
function person(...options) {
    writeFileSync("ada.lines", "");
    return new Native("ada", "a1", ["typist", "ada.lines", "-invite", ...options]);
}

/** @type {(page: Page, text: string) => Promise<void>} */
async function says(page, text) {
    await page.keyboard.press("/");
    await page.locator("#typing").waitFor();
    await page.keyboard.press("Backspace");
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
    await page.locator("#typing").waitFor({ state: "hidden" });
}

/** @type {(page: Page, words: string) => Promise<unknown>} */
const shows = (page, words) => page.getByRole("status").filter({ hasText: words }).waitFor();

/** Waits for whole frames, since a button can be touched only once it is drawn. @param {Page} page */
const drawn = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

/** What the game says of trouble, on its screen and in the console. @param {Page} page */
function troubles(page) {
    /** @type {string[]} */
    const lines = [];
    page.on("console", (message) => lines.push(message.text()));
    return (/** @type {string} */ words) => until(words, () => lines.some((line) => line.includes(words)));
}

/**
 * As a phone that is locked: the page is told, and then does not run.
 * @type {(page: Page) => Promise<() => unknown>}
 */
async function lock(page) {
    const tell = (/** @type {boolean} */ hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    };
    const tools = await page.context().newCDPSession(page);
    await page.evaluate(tell, true);
    await tools.send("Debugger.enable");
    await tools.send("Debugger.pause");
    return () => tools.send("Debugger.disable").then(() => page.evaluate(tell, false));
}

await run({
    async a_guest_types_a_name_and_fires_chats_and_is_destroyed() {
        const ada = robot("-public", "friday", "-level", "10", ...BRAWL);
        const page = await open(await ada.link("blue"));
        await page.addInitScript(() => {
            const Native = AudioContext;
            Object.assign(window, { AudioContext: function () { return (Object(window).sound = new Native()); } });
        });
        await page.reload();
        assert.equal(await page.evaluate(() => isSecureContext), false);
        await page.getByLabel("Your name").fill("<b>bob</b>");
        await page.keyboard.press("Enter");
        const bob = "<b>bob</b>";
        await ada.sees({ event: "join", player: bob });
        await says(page, "grüß dich");
        await ada.sees({ event: "chat", player: bob, text: "grüß dich" });
        const spawn = () => page.keyboard.press("Enter");
        await ada.sees({ event: "spawn", player: bob, team: "blue" }, spawn);
        await ada.sees({ event: "fire", player: bob }, () => page.keyboard.press("Space"));
        await ada.sees({ event: "kill", victim: bob });
        assert.equal(await page.evaluate(() => Object(window).sound.state), "running");
    },

    async a_guest_gives_a_private_key_and_votes() {
        const ada = person("-private", "green tea", "-arena", "vast");
        const page = await open(await ada.link("n=bob"));
        await page.locator("#line[type=password]").waitFor();
        await page.keyboard.type("green tea\n");
        await ada.sees({ event: "join", player: "bob" });
        appendFileSync("ada.lines", "/arena pit\n");
        await ada.sees({ event: "game", arena: "pit" }, () => page.keyboard.press("y"));
        await sleep(1000);
        await says(page, "/join another"); // which a page cannot
        await says(page, "here too");
        await ada.sees({ event: "chat", text: "here too" });
        assert.deepEqual(ada.lines({ event: "drop" }), []);
    },

    async a_guest_steers_by_keys_mouse_and_gamepad() {
        const ada = person("-arena", "vast");
        const page = await open(await ada.link("n=bob"));
        await ada.sees({ event: "join", player: "bob" });
        await ada.sees({ event: "spawn", player: "bob" }, () => page.keyboard.press("Enter"));
        await page.keyboard.down("w");
        await until("forward", () => drive("bob").throttle > 0.9);
        await page.keyboard.up("w");
        await page.mouse.move(320, 191, { steps: 3 });
        await page.mouse.move(500, 191, { steps: 3 });
        await until("a turn to the right", () => drive("bob").turn > 0.9);
        await page.evaluate(() => {
            const pad = { mapping: "standard", axes: [-1, 0], buttons: [] };
            Object.defineProperty(navigator, "getGamepads", { value: () => [null, pad] });
        });
        await until("a turn to the left", () => drive("bob").turn < -0.9);
    },

    async a_phone_drives_with_one_thumb_while_the_other_fires_and_chats_and_votes() {
        const ada = person("-arena", "vast");
        const page = await open(await ada.link("n=bob"), PHONE);
        const tools = await page.context().newCDPSession(page);
        /** @type {(type: "touchStart" | "touchMove" | "touchEnd", ...places: number[][]) => Promise<unknown>} */
        const touch = (type, ...places) =>
            tools.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
        // The places are those of docs/touch.md.
        await ada.sees({ event: "join", player: "bob" });
        await ada.sees({ event: "spawn", player: "bob" }, () => page.touchscreen.tap(550, 326).then(() => sleep(500)));
        await drawn(page);
        await touch("touchStart", [77, 286]);
        await touch("touchMove", [77, 220]);
        await touch("touchStart", [77, 220], [583, 303]);
        await ada.sees({ event: "fire", player: "bob" });
        await until("forward", () => drive("bob").throttle > 0.9);
        await touch("touchMove", [30, 220], [630, 340]); // which would zoom a page
        await touch("touchEnd");
        await until("a standstill", () => drive("bob").throttle === 0);
        assert.deepEqual(await page.evaluate(() => [visualViewport?.scale, scrollX, scrollY]), [1, 0, 0]);

        await page.touchscreen.tap(72, 26);
        await page.locator("#typing:not(.unseen) #line:focus").fill("from my phone");
        await page.getByRole("button", { name: "Send" }).tap();
        await ada.sees({ event: "chat", text: "from my phone" });
        appendFileSync("ada.lines", "/pause\n");
        await ada.sees({ event: "pause" }, () => page.touchscreen.tap(416, 32));
    },

    async hiding_reloading_and_an_outage_keep_the_row_team_and_score() {
        const ada = robot("-level", "1", "-red", "-noflag", ...BRAWL);
        const page = await open(await ada.link("n=bob&blue&autopilot"));
        await ada.sees({ event: "kill", killer: "bob" });
        const earned = await until("a score", () => row("bob")?.score);
        const isBack = () => until("bob's row", () => row("bob")?.team === "blue" && row("bob")?.score >= earned);

        await says(page, "/robots 1");
        await until("its robot", () => ada.lines({ event: "join" }).length === 3);
        const unlock = await lock(page);
        await ada.sees({ event: "leave", player: "bob" });
        await sleep(6000);
        await unlock();
        await ada.sees({ event: "return", player: "bob" });
        await isBack();
        await page.reload();
        await ada.sees({ event: "return", player: "bob" }, undefined, 2);
        await isBack();
        assert.deepEqual(ada.lines({ event: "drop" }), []);

        lab("loss", "b1", "100");
        await ada.sees({ event: "drop", player: "bob" });
        await sleep(1000 * Number(process.env.OUTAGE_S ?? 1));
        lab("heal");
        await ada.sees({ event: "return", player: "bob" }, undefined, 3);
        await isBack();
        assert.equal(ada.lines({ event: "join", player: "bob" }).length, 1);
        await (await page.context().newPage()).goto(page.url());
        await shows(page, "another tab");
        assert.deepEqual(ada.lines({ event: "invalidate" }), []);
    },

    async the_page_moves_to_another_gate() {
        const ada = robot();
        const cy = new Native("cy", "a2", ["bzrobot", "-invite"]);
        const page = await open(await ada.link("n=bob"));
        await cy.sees({ event: "join", player: "bob" });
        await sleep(2000);
        ada.process.kill("SIGKILL");
        await cy.sees({ event: "drop", player: "ada" });
        await says(page, "still here");
        await cy.sees({ event: "chat", text: "still here" });
        assert.deepEqual(cy.lines({ event: "drop", player: "bob" }), []);
    },

    async each_failure_gets_a_sentence() {
        const ada = robot();
        const link = await ada.link("n=bob");
        const blind = await open(link, { ...LAPTOP, locale: "de" }, ["--disable-3d-apis"]);
        await shows(blind, "kein WebGL 2");
        await blind.context().browser()?.close();

        const page = await open(link.replace("n=bob", "n=bob&red&blue"));
        const told = troubles(page);
        await shows(page, "-blue does not go with -red");
        assert.deepEqual(faults, []);
        for (const part of ["sockets.js", "bz.wasm", "bz.data"]) {
            await page.route(`**/${part}`, (route) => route.abort());
            await page.reload();
            await shows(page, "could not be loaded");
            await page.unrouteAll();
            await page.getByRole("button", { name: "Try again" }).click();
            await shows(page, "-blue does not go with -red");
        }
        faults.length = 0; // emscripten throws when it loses a file
        await page.goto(`${link}x`);
        await told("the link is wrong");
        await page.goto(link.replace("n=bob", "n=cy"));
        await ada.sees({ event: "join", player: "cy" });
        await page.evaluate(() => {
            document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
        });
        await shows(page, "taken the graphics away");
        await ada.sees({ event: "leave", player: "cy" });

        await page.goto(link.replace("n=bob", ""));
        await page.getByLabel("Your name").fill("dee");
        ada.process.kill("SIGKILL");
        await page.keyboard.press("Enter");
        await told("no gate answers");
    },

    async on_any_web_server_it_plays_alone_remembers_and_agrees_with_the_native_build() {
        const types = { js: "text/javascript", wasm: "application/wasm", css: "text/css", html: "text/html" };
        createServer((request, response) => {
            const name = new URL(request.url ?? "", "http://x").pathname.replace("/games/bz/", "") || "index.html";
            const type = types[/** @type {keyof types} */ (name.split(".")[1])] ?? "application/octet-stream";
            response.setHeader("Content-Type", type).end(readFileSync(`${process.env.BZ_BUILD}/web/${name}`));
        }).listen(8000);
        const page = await open("http://203.0.113.1:8000/games/bz/");
        await page.getByLabel("Your name").fill("Zoë");
        await page.getByRole("button", { name: "Play alone" }).click();
        await page.locator("#door").waitFor({ state: "hidden" });
        await says(page, "/quit");
        await page.getByLabel("Your name").waitFor();
        assert.equal(await page.getByLabel("Your name").inputValue(), "Zoë");

        for (const options of ["-arena pit -rules arcade -red", "-arena seed:7 -fast", "-arena harbour -rules party"]) {
            const words = `-auto 2 -time 40 -count 6 -level 3,10 -seed 11 ${options}`.split(" ");
            const native = execFileSync("bzrobot", words, { encoding: "utf8" });
            const there = await page.evaluate(async (lines) => {
                const { game } = await import(new URL("main.js", location.href).href);
                return game.ccall("bz_match", "string", ["string"], [lines]);
            }, ["bzrobot", ...words].join("\n"));
            assert.match(native, /tin\d +10 +\d+ +[1-9]/);
            assert.equal(there, native);
        }
        await page.goto("http://203.0.113.1:8000/games/bz/?solo");
        await page.locator("#door").waitFor({ state: "hidden" });
    },

    async firefox_joins_and_fights() {
        const ada = robot("-level", "1", ...BRAWL);
        const link = await ada.link("n=fox&autopilot");
        spawn("firefox-esr", ["--no-remote", "--width", "500", "--height", "400", link], { stdio: "inherit" });
        await ada.sees({ event: "fire", player: "fox" });
    },
});
