// Says whether a page with a figure from Python shows a working player, and without scripts a picture.
// Usage: node embedded.cjs FILE

const { pathToFileURL } = require("node:url");
const { launch, ready } = require("./launch.cjs");

(async () => {
  const browser = await launch();
  try {
    const address = pathToFileURL(process.argv[2]).href;
    const page = await browser.newPage();
    await page.goto(address);
    const frame = await (await page.waitForSelector("iframe")).contentFrame();
    await ready(frame);
    await frame.press("#play", "End");
    const player = (await frame.textContent("main title")).length > 0 && (await frame.inputValue("#slider")) !== "0";

    const plain = await browser.newPage({ javaScriptEnabled: false });
    await plain.goto(address);
    const picture = (await plain.locator("img").boundingBox()).height > 300;
    console.log(JSON.stringify({ player, picture }));
  } finally {
    await browser.close();
  }
})();
