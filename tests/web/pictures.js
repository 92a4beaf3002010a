// The page on two phones, a tablet and a laptop: tests/bench/browser build pictures.js /FOLDER
import { Native, open, sleep } from "./harness.js";

const folder = process.argv[2];
const DEVICES = { small: [360, 640], phone: [844, 390], tablet: [820, 1180], laptop: [1366, 768] };
const host = ["bzrobot", "-invite", "-count", "7", "-level", "3", "-pick", "-arena", "forts", "-rules", "arcade"];
const ada = new Native("tin", "a1", host);

for (const [name, [width, height]] of Object.entries(DEVICES)) {
    const touch = name !== "laptop";
    const device = { viewport: { width, height }, hasTouch: touch, isMobile: touch };
    const page = await open(await ada.link(""), { ...device, deviceScaleFactor: width * height < 400000 ? 2 : 1 });
    await page.getByLabel("Your name").fill(name);
    await page.screenshot({ path: `${folder}/${name}-0.png` });
    await page.keyboard.press("Enter");
    await ada.sees({ event: "join", player: name });
    await sleep(1500);
    await page.screenshot({ path: `${folder}/${name}-1.png` });
    await page.goto(await ada.link(`n=${name}&autopilot`));
    await ada.sees({ event: "fire", player: name });
    await page.screenshot({ path: `${folder}/${name}-2.png` });
    await page.context().browser()?.close();
}
process.exit(0);
