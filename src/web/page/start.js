// Loads all else, so that the loss of any part ends in a sentence. A browser gives up its downloads
// when its network changes, as it may in the first seconds on a Wi-Fi.
const sentence = /** @type {HTMLElement} */ (document.getElementById("sentence"));
const again = /** @type {HTMLElement} */ (document.getElementById("again"));

function giveUp() {
    sentence.textContent = "The game could not be loaded. Its gate may have closed.";
    again.hidden = false;
}

async function start() {
    // Emscripten tells of a lost bz.data only by one of these, as its version has it.
    const signs = ["error", "unhandledrejection"];
    for (const sign of signs) addEventListener(sign, giveUp);
    const main = await import("./main.js");
    await main.prepare();
    for (const sign of signs) removeEventListener(sign, giveUp);
    setTimeout(main.begin); // so that a fault from here on is the game's to tell of
}

again.addEventListener("click", () => location.reload());
start().catch(giveUp);
