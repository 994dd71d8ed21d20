// Uses the player as a lecturer would, then prints a hash of each frame that Chromium decodes
// from the GIF. Usage: node drive.cjs FOLDER LABEL, for a run of 60 frames,
// with one of a million tosses in FOLDER/long.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { launch, ready } = require("./launch.cjs");

const [folder, label] = process.argv.slice(2);
const addressOf = (name) => pathToFileURL(path.resolve(folder, name)).href;
const address = addressOf("posterior.html");
const faults = [];

async function open(browser, url, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(`dialog ${dialog.message()}`));
  page.on("request", (request) => request.url().startsWith("file:") || faults.push(request.url()));
  await page.goto(url);
  if (options.javaScriptEnabled !== false) await ready(page.frames().at(-1));
  return page;
}

const frameOf = async (page) => Number(await page.inputValue("#slider"));
const reaches = (page, test) => page.waitForFunction(`Number(document.getElementById("slider").value) ${test}`);
const isPlaying = async (page) => (await page.getAttribute("#play", "aria-label")) === "Pause";

async function shows(page, frame) {
  await reaches(page, `=== ${frame}`);
  const title = frame === 0 ? "Prior, before any data" : `Posterior after ${frame} tosses`;
  assert.equal(await page.locator(`#frame [aria-label="${title}"]`).count(), 1);
  assert.equal(await page.textContent("main title"), title);
  assert.ok((await page.textContent("#said")).includes(title) && (await page.textContent("desc")).includes(title));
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
    assert.ok(page.url().endsWith(`#frame=${frame}`));
  }

  await page.click("main");
  assert.ok(await isPlaying(page));
  const slider = await page.locator("#slider").boundingBox();
  await page.mouse.move(slider.x + 8, slider.y + slider.height / 2);
  await page.mouse.down();
  assert.ok(!(await isPlaying(page)));
  await page.mouse.move(slider.x + slider.width / 2, slider.y + slider.height / 2, { steps: 5 });
  await page.mouse.up();
  await shows(page, 30);

  await page.getByLabel("Speed").selectOption("4");
  await page.getByLabel("Play", { exact: true }).press("Enter");
  await reaches(page, "=== 60");
  await reaches(page, "< 60");
  await page.click("main");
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

  await page.keyboard.press("f");
  await page.waitForFunction("document.fullscreenElement !== null");
  await page.getByLabel("Full screen").click();
  await page.waitForFunction("document.fullscreenElement === null");
}

async function keysWorkAfterAnyControl(browser) {
  const page = await open(browser, `${address}#frame=20`);
  for (const control of ["#slider", "#speed", "#forward", "#back", "#play", "#full-screen"]) {
    await page.focus(control);
    const from = await frameOf(page);
    for (const [key, ahead] of [["PageDown", 1], ["ArrowRight", 2], ["PageUp", 1], ["ArrowUp", 0]]) {
      await page.keyboard.press(key);
      await shows(page, from + ahead);
    }
    for (const plays of [true, false]) {
      await page.keyboard.press(" ");
      assert.equal(await isPlaying(page), plays, control);
    }
  }
  assert.equal(await page.inputValue("#speed"), "1");
}

async function countsTheData(browser) {
  const page = await open(browser, `${addressOf("long/posterior.html")}#frame=250`);
  const [, tosses] = /after (\d+) tosses/.exec(await page.textContent("main title"));
  assert.notEqual(tosses, "250");
  assert.equal(await page.textContent("#count"), `${Number(tosses).toLocaleString("en")} / 1,000,000`);
}

async function fitsAPhone(browser) {
  const options = { viewport: { width: 390, height: 400 }, hasTouch: true };
  const page = await open(browser, `${addressOf("long/posterior.html")}#frame=499`, options);
  assert.ok((await page.locator("#slider").boundingBox()).width > 350);
  assert.ok((await page.locator("nav").boundingBox()).height < 100);
  for (const control of await page.locator("button, select").all()) {
    const { x, width, height } = await control.boundingBox();
    assert.ok(width >= 44 && height >= 44 && x + width <= 390);
  }
}

async function startsAsAsked(browser) {
  await reaches(await open(browser, address), "> 0");
  const calm = await open(browser, address, { reducedMotion: "reduce" });
  await calm.waitForTimeout(200);
  await shows(calm, 60);

  const plain = await open(browser, address, { javaScriptEnabled: false });
  assert.ok(await plain.locator('#frame [aria-label="Posterior after 60 tosses"]').isVisible());
  assert.ok(await plain.locator("nav").isHidden());

  const far = '<iframe src="posterior.html" width="420" height="260" style="margin-top: 3000px"></iframe>';
  fs.writeFileSync(path.join(folder, "notes.html"), far);
  const notes = await open(browser, addressOf("notes.html"));
  const player = notes.frames()[1];
  await notes.waitForTimeout(300);
  assert.ok(!(await isPlaying(player)));
  await notes.locator("iframe").scrollIntoViewIfNeeded();
  await reaches(player, "> 0");
  const edges = await player.evaluate(() => [...document.querySelectorAll("main svg, input, select")].map((part) => part.getBoundingClientRect()));
  assert.ok(edges.length === 3 && edges.every((edge) => edge.right <= 420 && edge.bottom <= 260 && edge.width > 0));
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
    for (const check of [usePlayer, keysWorkAfterAnyControl, countsTheData, fitsAPhone, startsAsAsked]) await check(browser);
    const page = await open(browser, `${address}#frame=0`);
    const hashes = await page.evaluate(hashFrames, fs.readFileSync(path.join(folder, "posterior.gif"), "base64"));
    assert.deepEqual(faults, []);
    console.log(JSON.stringify(hashes));
  } finally {
    await browser.close();
  }
})();
