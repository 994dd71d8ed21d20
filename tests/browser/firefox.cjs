// The basics of the player in Firefox. Usage: node firefox.cjs FILE, for a run of seven tosses.

const assert = require("node:assert/strict");
const { pathToFileURL } = require("node:url");
const { launchFirefox } = require("./launch.cjs");

(async () => {
  const browser = await launchFirefox();
  try {
    const page = await browser.newPage();
    const shows = (title) => page.waitForSelector(`#frame [aria-label="${title}"]`, { visible: true });
    const isPlaying = () => page.$eval("#play", (button) => button.ariaLabel === "Pause");
    await page.goto(`${pathToFileURL(process.argv[2]).href}#frame=2`);
    await shows("Posterior after 2 tosses");
    await page.click("#forward");
    await shows("Posterior after 3 tosses");
    for (const control of ["#forward", "#slider", "#speed"]) {
      await page.focus(control);
      await page.keyboard.press("PageDown");
      await shows("Posterior after 4 tosses");
      await page.keyboard.press("PageUp");
      await shows("Posterior after 3 tosses");
    }
    assert.equal(await page.evaluate("location.hash"), "#frame=3");
    await page.focus("#forward");
    await page.keyboard.press(" ");
    assert.ok(await isPlaying());
    await shows("Posterior after 7 tosses");
    await page.click("main");
    assert.ok(!(await isPlaying()));
  } finally {
    await browser.close();
  }
})();
