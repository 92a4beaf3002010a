// The canvas: its size, and the screen round it.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
    return found;
}

export const picture = element("picture", HTMLCanvasElement);
const insets = getComputedStyle(element("insets", HTMLDivElement));
const coarse = matchMedia("(pointer: coarse)");
const MOST_PIXELS = 2560 * 1600;

/** Pixels of the picture to a CSS pixel. Any more would cost frames, and not be seen. */
export function density() {
    return Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (innerWidth * innerHeight)));
}

/** Fits the canvas to the screen. */
export function measure() {
    if (document.hidden) return [];
    const scale = density();
    const width = Math.round(picture.clientWidth * scale);
    const height = Math.round(picture.clientHeight * scale);
    if (picture.width !== width || picture.height !== height) Object.assign(picture, { width, height });
    const sides = [insets.paddingTop, insets.paddingRight, insets.paddingBottom, insets.paddingLeft];
    return [width, height, scale, ...sides.map((side) => parseFloat(side) * scale), Number(coarse.matches)];
}

/** An iPhone has no full screen for a page. */
export function toggleFullscreen() {
    const change = document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen?.();
    change?.catch(() => {});
}

/**
 * A page that came by plain http has no navigator.clipboard.
 * @param {string} text
 */
export function copy(text) {
    const fill = (/** @type {ClipboardEvent} */ event) => {
        event.clipboardData?.setData("text/plain", text);
        event.preventDefault();
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
}
