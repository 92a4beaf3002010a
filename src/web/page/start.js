// Loads all else, so that the loss of any part ends in a sentence. A browser gives up its downloads
// when its network changes, as it may in the first seconds on a Wi-Fi.
const sentence = /** @type {HTMLElement} */ (document.getElementById("sentence"));
const again = /** @type {HTMLElement} */ (document.getElementById("again"));

function giveUp() {
    sentence.textContent = "The game could not be loaded. Its gate may have closed.";
    again.hidden = false;
}

async function start() {
    addEventListener("error", giveUp); // which is all that emscripten says of a lost bz.data
    const main = await import("./main.js");
    await main.prepare();
    removeEventListener("error", giveUp);
    setTimeout(main.begin); // so that a fault from here on is the game's to tell of
}

again.addEventListener("click", () => location.reload());
start().catch(giveUp);
