// Starts the system's Chromium, or the one that CHROMIUM names.

const fs = require("node:fs");
const path = require("node:path");
const { chromium } = require("playwright-core");

exports.launch = () => {
  const onPath = process.env.PATH.split(path.delimiter).map((part) => path.join(part, "chromium")).find(fs.existsSync);
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath, args: ["--disable-gpu", "--disable-quic"] });
};
