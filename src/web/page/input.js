// Keys, the pointer, fingers, the gamepad, and the field that text is typed into.
import { density, element, picture } from "./screen.js";

const door = element("door", HTMLElement);
const typing = element("typing", HTMLFormElement);
const line = element("line", HTMLInputElement);
const WHEEL_UP = 3, WHEEL_DOWN = 4, WHEEL_STEP = 50;
// Full screen and the developer's tools stay the browser's.
const BROWSERS_KEYS = ["F11", "F12"];

/** @type {import("./bz.js").Game} */
let game;
let byTouch = matchMedia("(pointer: coarse)").matches;

/** @type {(kind: string, number?: number, at?: { clientX: number, clientY: number }) => void} */
export function tell(kind, number = 0, at = { clientX: 0, clientY: 0 }) {
    const values = [kind, number, at.clientX * density(), at.clientY * density()];
    game.ccall("bz_input", null, ["string", "number", "number", "number"], values);
}

/** @type {(kind: string, code: string, printed?: string, shift?: boolean) => void} */
function key(kind, code, printed = "", shift = false) {
    game.ccall("bz_key", null, ["string", "string", "string", "boolean"], [kind, code, printed, shift]);
}

/** @param {string} code */
function tap(code) {
    key("press", code);
    key("release", code);
}

/** @param {string} text */
function type(text) {
    game.ccall("bz_text", null, ["string"], [text.slice(0, 1024)]);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
    const down = event.type === "keydown";
    const altGraph = event.getModifierState("AltGraph");
    const foreign = (event.ctrlKey || event.altKey || event.metaKey) && !altGraph;
    if ((byTouch && !typing.hidden) || event.isComposing || BROWSERS_KEYS.includes(event.code)) return;
    if ((down && foreign) || !door.hidden) return;
    const character = [...event.key].length === 1 ? event.key : "";
    const printed = event.shiftKey && !/\p{L}/u.test(character) ? "" : character;
    if (down && event.code) byTouch = false;
    key(down ? (event.repeat ? "repeat" : "press") : "release", event.code, printed, event.shiftKey);
    if (down) type(character);
    if (event.key !== "Dead" && event.key !== "Process") event.preventDefault();
}

/** @param {PointerEvent} event */
function onPointer(event) {
    if (event.pointerType !== "mouse") return;
    const kinds = { pointerenter: "entry", pointerleave: "exit" };
    tell(kinds[/** @type {keyof kinds} */ (event.type)] ?? "pointer", 0, event);
}

/** @type {(kind: string) => (event: TouchEvent) => void} */
const onTouch = (kind) => (event) => {
    byTouch = true;
    for (const touch of event.changedTouches) tell(kind, touch.identifier, touch);
    if (event.cancelable) event.preventDefault();
};

/** @param {() => void} frame A phone brings up its keyboard only from within a touch. */
function listenToFingers(frame) {
    picture.addEventListener("touchstart", onTouch("touch"));
    picture.addEventListener("touchmove", onTouch("touch-move"));
    picture.addEventListener("touchcancel", onTouch("touch-end"));
    picture.addEventListener("touchend", onTouch("touch-end"));
    picture.addEventListener("touchend", frame);
}

function listenToMouse() {
    let wheel = 0;
    for (const name of /** @type {const} */ (["pointermove", "pointerenter", "pointerleave"]))
        picture.addEventListener(name, onPointer);
    picture.addEventListener("mousedown", (event) => {
        byTouch = false;
        if (event.button < WHEEL_UP) tell("press", event.button);
        event.preventDefault();
    });
    addEventListener("mouseup", (event) => event.button < WHEEL_UP && tell("release", event.button));
    picture.addEventListener("contextmenu", (event) => event.preventDefault());
    picture.addEventListener("wheel", (event) => {
        event.preventDefault();
        wheel += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : WHEEL_STEP * event.deltaY;
        if (Math.abs(wheel) < WHEEL_STEP) return;
        for (const kind of ["press", "release"]) tell(kind, wheel < 0 ? WHEEL_UP : WHEEL_DOWN);
        wheel = 0;
    });
}

// A phone's keyboard edits the whole field, which then replaces the game's line. With any other,
// the field only takes what is composed or pasted, and passes it straight on.
function listenToField() {
    const passOn = () => {
        if (byTouch) return;
        type(line.value);
        line.value = "";
    };
    line.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || passOn());
    line.addEventListener("compositionend", passOn);
    typing.addEventListener("submit", (event) => {
        event.preventDefault();
        tap("Delete");
        type(line.value);
        tap("Enter");
        line.value = "";
    });
    element("cancel", HTMLButtonElement).addEventListener("click", () => tap("Escape"));
}

/** @type {(loaded: import("./bz.js").Game, frame: () => void) => void} */
export function listen(loaded, frame) {
    game = loaded;
    addEventListener("keydown", onKey);
    addEventListener("keyup", onKey);
    addEventListener("focus", () => tell("focus"));
    addEventListener("blur", () => tell("blur"));
    listenToMouse();
    listenToFingers(frame);
    listenToField();
    picture.focus();
}

/** @type {import("./bz.js").Page["offerKeyboard"]} */
export function offerKeyboard(text, secret) {
    typing.classList.toggle("unseen", !byTouch);
    if (typing.hidden === (text === null)) return;
    typing.hidden = text === null;
    line.type = secret ? "password" : "text";
    line.value = byTouch ? (text ?? "") : "";
    (typing.hidden ? picture : line).focus();
}

export function readPad() {
    const pad = document.hasFocus() ? navigator.getGamepads?.().find((each) => each?.mapping === "standard") : null;
    return pad ? [pad.axes[0], pad.axes[1], ...pad.buttons.map((button) => button.value)] : [];
}
