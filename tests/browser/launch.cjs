// Starts the system's browsers, or those that CHROMIUM and FIREFOX name.

const fs = require("node:fs");
const path = require("node:path");

const onPath = (name) => process.env.PATH.split(path.delimiter).map((part) => path.join(part, name)).find(fs.existsSync);

exports.launch = () => {
  const executablePath = process.env.CHROMIUM ?? onPath("chromium");
  return require("playwright-core").chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
};

// Playwright drives only its own build of Firefox.
exports.launchFirefox = () => {
  const executablePath = process.env.FIREFOX ?? onPath("firefox-esr");
  return require("puppeteer-core").launch({ browser: "firefox", executablePath });
};

// Waits until the player in a page or frame has unpacked its pictures.
exports.ready = (frame) => frame.waitForFunction('document.getElementById("controls")?.hidden === false', null, { polling: 20 });
