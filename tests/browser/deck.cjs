// Gives a talk with a clicker alone. Usage: node deck.cjs FILE..., each a reveal.js deck of three
// slides whose second has the player of two tosses.

const assert = require("node:assert/strict");
const { pathToFileURL } = require("node:url");
const { launch, ready } = require("./launch.cjs");

// A lazy iframe may be unloaded before it hears that its slide has gone. Here it always is.
const NEVER_HEAR_THE_SLIDE_GO = `addEventListener("message", (event) => event.data === "slide:stop" && event.stopImmediatePropagation())`;

async function present(browser, file) {
  const page = await browser.newPage();
  const isLazy = file === "data-src.html";
  if (isLazy) await page.addInitScript(NEVER_HEAR_THE_SLIDE_GO);
  const isOnSlide = (slide) => page.waitForFunction(`window.Reveal?.isReady() && Reveal.getIndices().h === ${slide}`);
  const focusIsIn = (tag) => page.waitForFunction(`document.activeElement.tagName === "${tag}"`);

  async function playerAt(frame) {
    await isOnSlide(1);
    await focusIsIn("IFRAME");
    // Time for the deck to stop taking the focus back, and for a player that wrongly plays to show it.
    await page.waitForTimeout(frame === 0 ? 1800 : 0);
    const player = await (await page.$("iframe")).contentFrame();
    await ready(player);
    await player.waitForFunction(`document.getElementById("count").textContent === "${frame} / 2"`);
    assert.equal(await player.getAttribute("#play", "aria-label"), "Play");
    await isOnSlide(1);
  }

  await page.goto(pathToFileURL(file).href);
  await isOnSlide(0);
  for (const frame of [0, 1, 2]) {
    await page.keyboard.press("PageDown");
    await playerAt(frame);
  }
  await page.keyboard.press("PageDown");
  await isOnSlide(2);
  await focusIsIn("BODY");
  await page.waitForTimeout(300);
  await page.keyboard.press("PageUp");
  await playerAt(0);
  // A key that is not the player's goes to the deck: this one blanks the screen.
  for (const isBlank of [true, false]) {
    await page.keyboard.press("b");
    await page.waitForFunction(`Reveal.isPaused() === ${isBlank}`);
  }
  await page.keyboard.press("PageUp");
  await isOnSlide(0);

  // A talk may also open on the player's slide.
  await page.goto("about:blank");
  await page.goto(`${pathToFileURL(file).href}#/1`);
  await playerAt(0);
  await page.keyboard.press("PageDown");
  await playerAt(1);
  await page.close();
}

(async () => {
  const browser = await launch();
  try {
    for (const file of process.argv.slice(2)) {
      console.error(file);
      await present(browser, file);
    }
  } finally {
    await browser.close();
  }
})();
