// A long evening, which tests/bench/soak runs. A window, a gate, a page and eight robots stay, while
// others come, call votes and go. It fails if memory grows, or if a healthy player is dropped.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { Native, faults, open, sleep, until } from "./harness.js";

const MINUTES = Number(process.argv[2]), KEY = "friday", PAGE_FRAME_MS = 1000, MIB = 1 << 20;
// The room goes through these four times. The first tour fills the caches; the last is held against the second.
const TOUR = [
    ["/arena city", "/rules hill"],
    ["/arena harbour", "/rules teams", "/shuffle"],
    ["/arena pit", "/rules survivor"],
    ["/arena lake", "/rules rabbit", "/pause", "/pause"],
    ["/arena forts", "/rules arcade", "/restart"],
    ["/arena circuit", "/rules party"],
];
const TOURS = 4, STOP_MINUTES = Math.max(1, Math.floor(MINUTES / TOURS / TOUR.length));
const SLACK = { share: 0.05, mib: 1 };

async function startDisplay() {
    const words = ["-displayfd", "3", "-noreset", "-screen", "0", "640x480x24"];
    spawn("Xvfb", words, { stdio: ["ignore", "ignore", "ignore", openSync("display", "w")] });
    process.env.DISPLAY = `:${await until("a display", () => readFileSync("display", "utf8").trim())}`;
}

async function startGate() {
    const gate = spawn("lan-lab", ["on", "a2", "bzgate", "-public", KEY], {
        stdio: ["ignore", openSync("gate.link", "w"), openSync("gate.out", "w")],
    });
    return { gate, link: await until("a link", () => readFileSync("gate.link", "utf8").split("\n")[0]) };
}

/** @param {string} link */
async function openPage(link) {
    const page = await open(link, { viewport: { width: 320, height: 240 } });
    await page.addInitScript((ms) => {
        window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), ms);
    }, PAGE_FRAME_MS);
    await page.goto(link.replace("#", "?n=page&autopilot#"));
    await page.locator("#door").waitFor({ state: "hidden" });
    await page.keyboard.press("Shift"); // which lets the sound start
    return page;
}

await startDisplay();
const tin = new Native("tin", "a3", ["bzrobot", "-public", KEY, "-rules", "party", "-count", "8", "-level", "3,6,9"]);
await tin.sees({ event: "game" });
const small = ["-fps", "3", "-geometry", "320x240"];
const ada = new Native("ada", "a1", ["bz", "-join", KEY, "-autopilot", ...small]);
const { gate, link } = await startGate();
const page = await openPage(link);
const tools = await page.context().newCDPSession(page);
await ada.sees({ event: "join", player: "page" });

/**
 * Without the pages of files, which the system takes away as it pleases, and which could so hide a leak.
 * @param {number | undefined} pid
 */
const resident = (pid) => 1024 * Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);

/** @type {Record<string, () => number | Promise<number>>} in bytes */
const GAUGES = {
    window: () => resident(ada.process.pid),
    gate: () => resident(gate.pid),
    robots: () => resident(tin.process.pid),
    wasm: () => page.evaluate(async () => (await import(new URL("main.js", location.href).href)).game.HEAP8.length),
    "JS heap": async () => {
        await tools.send("HeapProfiler.collectGarbage");
        return (await tools.send("Runtime.getHeapUsage")).usedSize;
    },
};
/** @type {Record<string, number[]>} in MiB, by the minute */
const samples = Object.fromEntries(Object.keys(GAUGES).map((name) => [name, []]));
/** @type {Set<string>} those who went without a goodbye */
const vanished = new Set();
/** @type {Map<Native, number>} how many lines of each log have been judged */
const judged = new Map([[ada, 0], [tin, 0]]);

/** @param {string} text */
function fault(text) {
    faults.push(text);
    console.log(`FAULT: ${text}`);
}

function judgeDrops() {
    for (const [witness, count] of judged) {
        const lines = witness.lines({});
        judged.set(witness, lines.length);
        for (const line of lines.slice(count))
            if (["drop", "invalidate"].includes(line.event) && !vanished.has(line.player))
                fault(`${witness.name} lost a healthy player: ${JSON.stringify(line)}`);
    }
}

/** @param {Native[]} people who are all the voters, as autopilots have no vote @param {string} command */
async function vote([caller, other], command) {
    const nth = ada.lines({ event: "vote" }).length + 1;
    appendFileSync(`${caller.name}.lines`, `${command}\n`);
    await sleep(2000);
    appendFileSync(`${other.name}.lines`, "/yes\n");
    if (!(await ada.sees({ event: "vote" }, undefined, nth)).passed) throw new Error(`${command} was voted down`);
    await sleep(4000);
}

/** @param {string[]} names */
function areInOneGame(names) {
    const { games } = JSON.parse(execFileSync("lan-lab", ["on", "a4", "bzwho", "-json"], { encoding: "utf8" }));
    const present = games[0]?.players.map((/** @type {{ name: string }} */ player) => player.name);
    return games.length === 1 && names.every((name) => present.includes(name));
}

/**
 * Two people and two robots come for most of a minute: by turns on the LAN and through the gate, and
 * by turns with a goodbye and without.
 * @param {number} minute
 * @param {number} endMs
 */
async function visit(minute, endMs) {
    const [host, ...way] = minute & 2 ? ["b2", "-gate", link] : ["a4", "-join", KEY];
    const people = [`bob${minute}`, `cy${minute}`].map((name) => {
        writeFileSync(`${name}.lines`, "");
        return new Native(name, host, ["typist", `${name}.lines`, ...way]);
    });
    const robots = new Native(`bot${minute}-`, host, ["bzrobot", "-count", "2", ...way]);
    const visitors = [...people, robots];
    const names = [...people.map((each) => each.name), `${robots.name}1`, `${robots.name}2`];
    const ends = visitors.map((each) => (each.process.ref(), once(each.process, "exit")));
    for (const each of visitors) judged.set(each, 0);
    try {
        for (const player of names) await ada.sees({ event: "join", player });
        await sleep(3000);
        if (minute % STOP_MINUTES === 0)
            for (const command of TOUR[(minute / STOP_MINUTES) % TOUR.length]) await vote(people, command);
        await until("all in one game", () => areInOneGame(["ada", "page", "tin1", "tin8", ...names]), 10);
    } catch (error) {
        fault(`minute ${minute + 1}: ${error}`);
    }
    await sleep(Math.max(0, endMs - Date.now()));
    judgeDrops();
    for (const each of visitors) each.process.kill(minute & 1 ? "SIGKILL" : "SIGTERM");
    await Promise.all(ends);
    for (const each of visitors) judged.delete(each);
    if (minute & 1) for (const player of names) vanished.add(player);
}

function judgeMemory() {
    const tour = STOP_MINUTES * TOUR.length;
    if (MINUTES < TOURS * tour) return console.log("too short an evening to judge memory by");
    for (const [name, mib] of Object.entries(samples)) {
        const early = Math.max(...mib.slice(tour, 2 * tour)), late = Math.max(...mib.slice(-tour));
        console.log(`${name}: at most ${early.toFixed(1)} MiB in the second tour, ${late.toFixed(1)} in the last`);
        if (late > early * (1 + SLACK.share) + SLACK.mib) fault(`the memory of ${name} grew`);
    }
}

const startMs = Date.now();
for (let minute = 0; minute < MINUTES; minute++) {
    await visit(minute, startMs + 60_000 * minute + 50_000);
    await sleep(Math.max(0, startMs + 60_000 * (minute + 1) - Date.now()));
    for (const [name, gauge] of Object.entries(GAUGES)) samples[name].push((await gauge()) / MIB);
    const figures = Object.entries(samples).map(([name, mib]) => `${name} ${mib[minute].toFixed(1)}`);
    console.log(`minute ${minute + 1}, MiB: ${figures.join(", ")}`);
}
judgeDrops();
judgeMemory();
const events = ["join", "drop", "kill", "round", "vote", "game"];
console.log(`the window saw: ${events.map((event) => `${ada.lines({ event }).length} ${event}`).join(", ")}`);
console.log(`the page made ${ada.lines({ event: "kill", killer: "page" }).length} of the kills`);
console.log(faults.length ? `${faults.length} faults:\n${faults.join("\n")}` : "no healthy player was dropped");
process.exit(faults.length ? 1 : 0);
