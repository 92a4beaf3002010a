// Lines of text, shaped and drawn by the browser.
const pen = /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
);

export function loadFonts() {
    return Promise.allSettled([document.fonts.load("16px Play"), document.fonts.load("bold 16px Play")]);
}

/** @type {(sizePx: number, bold: boolean) => void} */
function choose(sizePx, bold) {
    pen.font = `${bold ? "bold " : ""}${sizePx}px Play, sans-serif`;
    pen.fontKerning = "none"; // the layout adds up single letters
}

/** @type {import("./bz.js").Page["measureText"]} */
export function measureText(text, sizePx, bold) {
    choose(sizePx, bold);
    return pen.measureText(text).width;
}

/** @type {import("./bz.js").Page["letter"]} */
export function letter(text, sizePx, bold, cover, width, left, baseline) {
    const { canvas } = pen;
    const height = cover.length / width;
    if (canvas.width < width) canvas.width = width;
    if (canvas.height < height) canvas.height = height;
    pen.clearRect(0, 0, canvas.width, canvas.height);
    choose(sizePx, bold);
    pen.fillStyle = "white";
    pen.fillText(text, left, baseline);
    const { data } = pen.getImageData(0, 0, width, height);
    for (let i = 0; i < cover.length; i++) cover[i] = data[4 * i + 3];
}
