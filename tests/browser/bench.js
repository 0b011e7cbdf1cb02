// Prints, for every preset, the time from moving a slider to the frame that shows the new picture.

import { chromium } from "@playwright/test";
import { LAUNCH_OPTIONS, Studio, WINDOW, shell } from "./studio.js";

const WARM_UP = 3;
const MOVES = 21;

/** Runs in the page. Each move gives a picture that the server has not drawn before. */
async function timeMoves(count) {
  const slider = document.querySelector("[data-option=margin] [type=range]");
  const stage = document.querySelector("#stage");
  const nextFrame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const times = [];
  for (let move = 0; move < count; move += 1) {
    const drawn = new Promise((done) => {
      const observer = new MutationObserver(() => stage.ariaBusy === "false" && done(observer.disconnect()));
      observer.observe(stage, { attributeFilter: ["aria-busy"] });
    });
    const start = performance.now();
    slider.valueAsNumber = 40 + move;
    slider.dispatchEvent(new Event("input"));
    await drawn;
    await nextFrame();
    times.push(performance.now() - start);
    if (!document.querySelector("#stale").hidden) throw new Error("the picture was refused");
  }
  return times;
}

const listed = shell("tromino list presets").toString().match(/^\S+/gm);
const presets = process.argv.length > 2 ? process.argv.slice(2) : listed;
const browser = await chromium.launch(LAUNCH_OPTIONS);
console.log("| preset | median | slowest |\n|---|---|---|");
for (const preset of presets) {
  const studio = new Studio(await browser.newPage({ viewport: WINDOW }));
  try {
    await studio.start(`--preset ${preset}`);
    await studio.reveal("margin");
    const times = (await studio.page.evaluate(timeMoves, WARM_UP + MOVES))
      .slice(WARM_UP)
      .sort((a, b) => a - b);
    console.log(`| \`${preset}\` | ${times[MOVES >> 1].toFixed(0)} ms | ${times.at(-1).toFixed(0)} ms |`);
  } finally {
    studio.stop();
    await studio.page.close();
  }
}
await browser.close();
