// Plays one loop on a made-up clock, and prints the centisecond at which the slider reaches each
// frame, and how many pictures a step forward and a step back pass through. Usage: node timing.cjs FOLDER

const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { launch, ready } = require("./launch.cjs");

function playOneLoop() {
  let tick;
  performance.now = () => 0;
  window.requestAnimationFrame = (callback) => {
    tick = callback;
    return 1;
  };
  document.getElementById("play").click();
  const slider = document.getElementById("slider");
  const arrivals = [];
  for (let time = 0; time < 10000 && arrivals.length <= Number(slider.max); time++) {
    const before = slider.value;
    tick(10 * time);
    if (slider.value !== before) arrivals.push(time);
  }
  const glides = ["PageDown", "PageUp"].map((key) => {
    const from = slider.value;
    const seen = new Set();
    dispatchEvent(new KeyboardEvent("keydown", { key }));
    for (let time = 0; time < 1000 && slider.value === from; time++) {
      tick(10 * time);
      seen.add(document.getElementById("frame").innerHTML);
    }
    return seen.size;
  });
  return { arrivals, glides };
}

(async () => {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(`${pathToFileURL(path.resolve(process.argv[2], "posterior.html")).href}#frame=0`);
    await ready(page);
    console.log(JSON.stringify(await page.evaluate(playOneLoop)));
  } finally {
    await browser.close();
  }
})();
