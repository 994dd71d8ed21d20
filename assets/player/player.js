"use strict";

/** @typedef {[place: number, kept: number, rest: string]} Edit */
/** @typedef {{timing: {fps: number, hold: number, once: boolean}, frames: [number, Edit[]][]}} Reel */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function part(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the player has no ${id}`);
  return element;
}

/** @type {Reel} */
const reel = JSON.parse(part("reel", HTMLScriptElement).text);
const stage = part("frame", SVGGElement);
const slider = part("slider", HTMLInputElement);
const speed = part("speed", HTMLSelectElement);
const playButton = part("play", HTMLButtonElement);
const count = part("count", HTMLSpanElement);

/** Each frame's elements, as markup. @type {string[][]} */
const scenes = [];
for (const [size, edits] of reel.frames) {
  const elements = (scenes.at(-1) ?? []).slice(0, size);
  for (const [place, kept, rest] of edits) elements[place] = (elements[place] ?? "").slice(0, kept) + rest;
  scenes.push(elements);
}
const last = scenes.length - 1;

/** @type {string[]} */
let shown = [];
let current = 0;
let request = 0;

/** @param {number} frame */
function show(frame) {
  current = Math.max(0, Math.min(last, frame));
  const elements = scenes[current];
  while (stage.children.length > elements.length) stage.lastChild?.remove();
  elements.forEach((markup, place) => {
    if (place >= shown.length) stage.insertAdjacentHTML("beforeend", markup);
    else if (markup !== shown[place]) stage.children[place].outerHTML = markup;
  });
  shown = elements;
  slider.value = String(current);
  count.textContent = `${current} / ${last}`;
}

/** @param {boolean} playing */
function setPlaying(playing) {
  cancelAnimationFrame(request);
  request = 0;
  playButton.setAttribute("aria-label", playing ? "Pause" : "Play");
  part("symbol", SVGPathElement).setAttribute("d", playing ? "M2 1h2v8H2zM6 1h2v8H6z" : "M2 1v8l7-4z");
  if (!playing) return;
  let position = current === last ? 0 : current;
  let before = performance.now();
  /** @param {number} now */
  const tick = (now) => {
    // A hidden tab gets no ticks; it goes on from where it was.
    const seconds = Math.max(0, Math.min(now - before, 250)) / 1000;
    before = now;
    position += seconds * reel.timing.fps * (position < last ? Number(speed.value) : 1);
    if (!reel.timing.once && current === last && position >= last + reel.timing.hold * reel.timing.fps) position = 0;
    show(Math.floor(position));
    if (reel.timing.once && current === last) setPlaying(false);
    else request = requestAnimationFrame(tick);
  };
  request = requestAnimationFrame(tick);
}

/** @param {number} frame */
function stopAt(frame) {
  setPlaying(false);
  show(frame);
}

/** Goes to the frame that the address names, and says whether it named one. @returns {boolean} */
function followAddress() {
  const named = /frame=(\d+)/.exec(location.hash);
  if (named) stopAt(Number(named[1]));
  return named !== null;
}

playButton.addEventListener("click", () => setPlaying(request === 0));
part("back", HTMLButtonElement).addEventListener("click", () => stopAt(current - 1));
part("forward", HTMLButtonElement).addEventListener("click", () => stopAt(current + 1));
slider.addEventListener("input", () => stopAt(Number(slider.value)));
addEventListener("hashchange", followAddress);
addEventListener("keydown", (event) => {
  if (event.target === speed || event.altKey || event.ctrlKey || event.metaKey) return;
  const stride = event.shiftKey ? 10 : 1;
  if (event.key === "ArrowLeft") stopAt(current - stride);
  else if (event.key === "ArrowRight") stopAt(current + stride);
  else if (event.key === "Home") stopAt(0);
  else if (event.key === "End") stopAt(last);
  else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) setPlaying(request === 0);
  else return;
  event.preventDefault();
});

slider.max = String(last);
count.style.minWidth = `${2 * String(last).length + 2}ch`;
if (!followAddress()) {
  const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
  stopAt(prefersStillness ? last : 0);
  if (!prefersStillness) setPlaying(true);
}
