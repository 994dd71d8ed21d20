// Plays one loop on a made-up clock, and prints the player's delays and the centisecond at which
// its slider reaches each frame. Usage: node timing.cjs FOLDER

const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { launch } = require("./launch.cjs");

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
  return { delays: JSON.parse(document.getElementById("reel").text).timing.delays, arrivals };
}

(async () => {
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(`${pathToFileURL(path.resolve(process.argv[2], "posterior.html")).href}#frame=0`);
    console.log(JSON.stringify(await page.evaluate(playOneLoop)));
  } finally {
    await browser.close();
  }
})();
