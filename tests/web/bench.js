// What a guest in a browser waits for, downloads and gets. tests/bench/browser runs it.
import { Native, open, sleep } from "./harness.js";

const RUNS = 5, FRAMES_S = 15;
const ada = new Native("tin", "a1", ["bzrobot", "-invite", "-count", "7"]);
/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
const waits = [], rates = [];
let bytes = 0;

// Each run has a new browser, with nothing cached.
for (let run = 0; run < RUNS; run++) {
    const page = await open("about:blank", { viewport: { width: 1280, height: 720 } });
    await sleep(2000);
    const link = await ada.link(`n=guest${run}&autopilot`);
    const startMs = Date.now();
    await page.goto(link, { waitUntil: "commit" });
    await ada.sees({ event: "join", player: `guest${run}` });
    waits.push(Date.now() - startMs);
    await sleep(3000);
    const frames = await page.evaluate(async (seconds) => {
        let count = 0;
        for (const endMs = performance.now() + 1000 * seconds; performance.now() < endMs; count++)
            await new Promise(requestAnimationFrame);
        return count;
    }, FRAMES_S);
    rates.push(frames / FRAMES_S);
    bytes = await page.evaluate(() =>
        performance.getEntries().reduce((sum, entry) => sum + (Object(entry).transferSize ?? 0), 0));
    await page.goto("about:blank");
    await page.context().browser()?.close();
}
console.log(`link to game: median ${median(waits)} ms, slowest ${Math.max(...waits)} ms`);
console.log(`downloaded: ${bytes} bytes; frames a second: ${median(rates).toFixed(1)}`);
process.exit(0);
