// Loads the game, asks for a name, and runs the loop. Whatever goes wrong ends in a sentence.
import load from "./bz.js";
import { listen, offerKeyboard, readPad, tell } from "./input.js";
import { restore, store } from "./keep.js";
import { letter, loadFonts, measureText } from "./letters.js";
import { copy, element, measure, picture, toggleFullscreen } from "./screen.js";
import { disconnect, receive, send } from "./sockets.js";
import { fetchSound } from "./sounds.js";

const TICK_MS = 20, STORE_MS = 1000;
const SWITCHES = ["red", "blue", "pick", "vo", "autopilot", "solo"];
const door = element("door", HTMLElement);
const welcome = element("welcome", HTMLFormElement);
const again = element("again", HTMLButtonElement);
const query = new URLSearchParams(location.search);

/** @type {import("./bz.js").Game} */
export let game;
let running = false;
let complaint = "";

/** @param {string} name */
const sentence = (name) => game.ccall("bz_sentence", "string", ["string"], [name]);

/** @param {string} text */
function say(text) {
    element("sentence", HTMLParagraphElement).textContent = text;
    door.hidden = false;
}

/** @param {string} text */
function stop(text) {
    running = false;
    say(text);
    welcome.hidden = true;
    again.hidden = false;
    disconnect();
}

// The page's own question takes the place of the front screen.
function leave() {
    running = false;
    store(game);
    for (const name of ["n", "solo", "vo"]) query.delete(name);
    history.replaceState(null, "", `?${query}${location.hash}`);
    location.reload();
}

function frame() {
    if (running) game._bz_tick();
    if (running && !game._bz_frame()) leave();
}

function animate() {
    frame();
    requestAnimationFrame(animate);
}

// A hidden page may never run again, so the player steps out of the game at once.
/** @param {boolean} hidden */
function follow(hidden) {
    const GOODBYE_MS = 4 * TICK_MS;
    if (!running) return;
    tell(hidden ? "hidden" : "shown");
    frame();
    for (const endMs = performance.now() + GOODBYE_MS; hidden && running && performance.now() < endMs; )
        game._bz_tick();
    store(game);
}

// Two tabs under one name would keep their seats in one place, so the older gives way.
/** @param {string} name */
function claim(name) {
    const tabs = new BroadcastChannel("bz");
    tabs.postMessage(name);
    tabs.onmessage = (/** @type {MessageEvent<string>} */ event) => {
        if (!running || event.data !== name) return;
        if (!document.hidden) follow(true);
        stop(sentence("elsewhere"));
    };
}

/** @type {(words: string[], name?: string) => void} */
function play(words, name) {
    const solo = words.includes("-solo");
    const link = `http://${location.hostname}:${location.port || 80}/${location.hash}`;
    const lines = ["bz", ...words, ...(solo ? [] : [`-gate=${link}`])];
    const text = lines.map((word) => word.replace(/\p{Cc}/gu, " ").slice(0, 1024)).join("\n");
    running = game.ccall("bz_open", "boolean", ["string"], [text]);
    if (!running) return stop(complaint.replace(/^bz: /, ""));
    door.hidden = true;
    if (name && !solo) claim(name);
    listen(game, frame);
    document.addEventListener("visibilitychange", () => follow(document.hidden));
    addEventListener("pagehide", () => follow(true));
    picture.addEventListener("webglcontextlost", () => {
        follow(true);
        stop(sentence("lost"));
    });
    setInterval(() => (document.hidden ? frame() : running && game._bz_tick()), TICK_MS);
    setInterval(() => running && store(game), STORE_MS);
    if (document.hidden) follow(true);
    animate();
}

/** @param {string[]} words */
function ask(words) {
    const name = element("name", HTMLInputElement);
    say(sentence("motto"));
    name.value = game.ccall("bz_name", "string", [], []);
    welcome.hidden = false;
    name.focus();
    welcome.addEventListener("submit", (event) => {
        event.preventDefault();
        game.ccall("bz_set_name", null, ["string"], [name.value]);
        play(event.submitter?.id === "solo" ? ["-solo", "-brisk"] : words, name.value);
    });
}

export async function prepare() {
    const screen = { measure, toggleFullscreen, copy, measureText, letter, readPad, offerKeyboard };
    const page = { ...screen, send, receive, disconnect };
    const loading = load({
        page: { ...page, fetchSound: (sound, name) => void fetchSound(game, sound, name) },
        printErr: (line) => console.warn((complaint = line)),
    });
    [game] = await Promise.all([loading, loadFonts()]);
    restore(game);
    game.ccall("bz_prepare", null, ["string"], [navigator.languages.join(":")]);
    document.documentElement.lang = sentence("language");
    for (const each of document.querySelectorAll("[data-sentence]"))
        each.textContent = sentence(each.getAttribute("data-sentence") ?? "");
}

export function begin() {
    addEventListener("error", () => stop(sentence("broken")));
    const words = SWITCHES.filter((name) => query.has(name)).map((name) => `-${name}`);
    const name = query.get("n")?.trim();
    if (name) play([`-n=${name}`, ...words], name);
    else if (query.has("solo") || query.has("vo")) play(words);
    else ask(words);
}

addEventListener("hashchange", () => location.reload());
