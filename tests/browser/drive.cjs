// Uses the player as a lecturer would, then prints a hash of each frame that Chromium decodes
// from the GIF. Usage: node drive.cjs FOLDER LABEL, for a run of 60 frames.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { launch } = require("./launch.cjs");

const [folder, label] = process.argv.slice(2);
const address = pathToFileURL(path.resolve(folder, "posterior.html")).href;
const faults = [];

async function open(browser, url, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(`dialog ${dialog.message()}`));
  page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
  await page.goto(url);
  return page;
}

const frameOf = async (page) => Number(await page.inputValue("#slider"));
const reaches = (page, test) => page.waitForFunction(`Number(document.getElementById("slider").value) ${test}`);

async function shows(page, frame) {
  assert.equal(await frameOf(page), frame);
  const title = frame === 0 ? "Prior, before any data" : `Posterior after ${frame} tosses`;
  assert.equal(await page.locator(`#frame [aria-label="${title}"]`).count(), 1);
}

async function usePlayer(browser) {
  const page = await open(browser, `${address}#frame=37`);
  await shows(page, 37);
  assert.ok((await page.textContent("desc")).includes(label));

  await page.getByLabel("Next frame").click();
  await shows(page, 38);
  for (const [key, frame] of [["ArrowLeft", 37], ["Shift+ArrowRight", 47], ["End", 60], ["ArrowRight", 60], ["Home", 0]]) {
    await page.keyboard.press(key);
    await shows(page, frame);
  }

  const slider = await page.locator("#slider").boundingBox();
  await page.mouse.move(slider.x + 8, slider.y + slider.height / 2);
  await page.mouse.down();
  await page.mouse.move(slider.x + slider.width / 2, slider.y + slider.height / 2, { steps: 5 });
  await page.mouse.up();
  await shows(page, 30);

  await page.getByLabel("Speed").selectOption("4");
  await page.getByLabel("Play", { exact: true }).press("Enter");
  await reaches(page, "=== 60");
  await reaches(page, "< 60");
  await page.getByLabel("Pause").click();
  const paused = await frameOf(page);
  await page.waitForTimeout(200);
  assert.equal(await frameOf(page), paused);

  // After all that moving about, the picture must still be exactly that frame's.
  await page.evaluate(() => (location.hash = "frame=37&again"));
  await reaches(page, "=== 37");
  const bar = await page.locator("nav").boundingBox();
  await page.addStyleTag({ content: `nav { box-sizing: border-box; height: ${Math.ceil(bar.height)}px }` });
  await page.setViewportSize({ width: 1280, height: 720 + Math.ceil(bar.height) });
  await page.screenshot({ path: path.join(folder, "frame-37.png"), clip: { x: 0, y: 0, width: 1280, height: 720 } });
}

async function startsAsAsked(browser) {
  await reaches(await open(browser, address), "> 2");
  const calm = await open(browser, address, { reducedMotion: "reduce" });
  await calm.waitForTimeout(200);
  await shows(calm, 60);

  fs.writeFileSync(path.join(folder, "slide.html"), '<iframe src="posterior.html" width="420" height="260"></iframe>');
  const slide = await open(browser, pathToFileURL(path.resolve(folder, "slide.html")).href);
  const edges = await slide.frames()[1].evaluate(() => [...document.querySelectorAll("main svg, nav > *")].map((part) => part.getBoundingClientRect()));
  assert.ok(edges.length === 7 && edges.every((edge) => edge.right <= 420 && edge.bottom <= 260 && edge.width > 0));
}

async function hashFrames(base64) {
  const decoder = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)) });
  await decoder.tracks.ready;
  await decoder.completed;
  const hashes = [];
  for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.displayWidth, image.displayHeight);
    hashes.push(data.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0);
    image.close();
  }
  return hashes;
}

(async () => {
  const browser = await launch();
  try {
    await usePlayer(browser);
    await startsAsAsked(browser);
    const page = await open(browser, `${address}#frame=0`);
    const hashes = await page.evaluate(hashFrames, fs.readFileSync(path.join(folder, "posterior.gif"), "base64"));
    assert.deepEqual(faults, []);
    console.log(JSON.stringify(hashes));
  } finally {
    await browser.close();
  }
})();
