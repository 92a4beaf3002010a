// The page's half of page.h, as emscripten links it: pointers become texts and arrays.
mergeInto(LibraryManager.library, {
    page_now_ms: function () {
        return performance.timeOrigin + performance.now();
    },
    page_measure: function (/** @type {number} */ out) {
        HEAPF32.set(Module.page.measure(), out >> 2);
    },
    page_read_pad: function (/** @type {number} */ out) {
        HEAPF32.set(Module.page.readPad().slice(0, 19), out >> 2);
    },
    page_offer_keyboard: function (/** @type {number} */ text, /** @type {number} */ secret) {
        Module.page.offerKeyboard(text ? UTF8ToString(text) : null, secret !== 0);
    },
    page_toggle_fullscreen: function () {
        Module.page.toggleFullscreen();
    },
    page_copy: function (/** @type {number} */ text) {
        Module.page.copy(UTF8ToString(text));
    },
    /** @type {(codePoint: number, bold: number) => number} */
    page_advance_em: function (codePoint, bold) {
        return Module.page.measureText(String.fromCodePoint(codePoint), 100, bold !== 0) / 100;
    },
    /** @type {(text: number, size: number, bold: number) => number} */
    page_measure_text: function (text, size, bold) {
        return Module.page.measureText(UTF8ToString(text), size, bold !== 0);
    },
    /** @type {(...numbers: number[]) => void} */
    page_letter: function (text, size, bold, cover, width, height, left, baseline) {
        const pixels = HEAPU8.subarray(cover, cover + width * height);
        Module.page.letter(UTF8ToString(text), size, bold !== 0, pixels, width, left, baseline);
    },
    page_fetch_sound: function (/** @type {number} */ sound, /** @type {number} */ name) {
        Module.page.fetchSound(sound, UTF8ToString(name));
    },
    page_wake_sound__deps: ["$AL"],
    page_wake_sound: function () {
        const context = AL.currentCtx.audioCtx;
        const allowed = !navigator.userActivation || navigator.userActivation.hasBeenActive;
        if (context.state !== "running" && allowed) context.resume();
    },
    /** @type {(place: number, bytes: number, size: number) => void} */
    page_send: function (place, bytes, size) {
        Module.page.send(UTF8ToString(place), HEAPU8.slice(bytes, bytes + size));
    },
    /** @type {(...numbers: number[]) => number} */
    page_receive: function (place, placeCapacity, bytes, capacity, waitedMs) {
        const message = Module.page.receive();
        if (!message) return -1;
        stringToUTF8(message.place, place, placeCapacity);
        HEAPF64[waitedMs >> 3] = performance.now() - message.atMs;
        if (message.bytes.length > capacity) return 0;
        HEAPU8.set(message.bytes, bytes);
        return message.bytes.length;
    },
    page_disconnect: function () {
        Module.page.disconnect();
    },
});
