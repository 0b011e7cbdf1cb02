// Prints, for every preset, the time from moving a slider to the frame that shows the new picture,
// with the server and in the one file.

import { chromium } from "@playwright/test";
import { LAUNCH_OPTIONS, Studio, WINDOW, shell } from "./studio.js";

const WARM_UP = 3;
const MOVES = 21;

/** Runs in the page. Each move gives a picture that has not been drawn before. */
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
    if (document.querySelector(".message.error")) throw new Error("the picture was refused");
  }
  return times;
}

const listed = shell("tromino list presets").toString().match(/^\S+/gm);
const presets = process.argv.length > 2 ? process.argv.slice(2) : listed;
const browser = await chromium.launch(LAUNCH_OPTIONS);

async function medianTime(preset, isFile) {
  // A look that moves would otherwise play.
  const studio = new Studio(
    await browser.newPage({ viewport: WINDOW, reducedMotion: "reduce" }),
    undefined,
    isFile,
  );
  try {
    await studio.start(`--preset ${preset}`);
    await studio.reveal("margin");
    const times = await studio.page.evaluate(timeMoves, WARM_UP + MOVES);
    return times.slice(WARM_UP).sort((a, b) => a - b)[MOVES >> 1];
  } finally {
    studio.stop();
    await studio.page.close();
  }
}

console.log("| preset | server | one file | ratio |\n|---|---|---|---|");
for (const preset of presets) {
  const [server, file] = [await medianTime(preset, false), await medianTime(preset, true)];
  console.log(
    `| \`${preset}\` | ${server.toFixed(0)} ms | ${file.toFixed(0)} ms | ${(file / server).toFixed(2)} |`,
  );
}
const studio = new Studio(await browser.newPage({ viewport: WINDOW }), undefined, true);
await studio.start("--preset frost");
const opening = await studio.page.evaluate(() => performance.now());
console.log(`\nThe one file shows its first picture after ${opening.toFixed(0)} ms.`);
await browser.close();
