"use strict";

/** @typedef {[place: number, kept: number, rest: string]} Edit */
/**
 * `delays` has each picture's centiseconds, and `rests` the picture of each frame; the others are in-betweens.
 * @typedef {{timing: {delays: number[], rests: number[], once: boolean}, pictures: [number, Edit[]][]}} Reel
 */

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

/** Each picture's elements, as markup. @type {string[][]} */
const scenes = [];
for (const [size, edits] of reel.pictures) {
  const elements = (scenes.at(-1) ?? []).slice(0, size);
  for (const [place, kept, rest] of edits) elements[place] = (elements[place] ?? "").slice(0, kept) + rest;
  scenes.push(elements);
}
const { delays, rests, once } = reel.timing;
const last = rests.length - 1;
const lastPicture = rests[last];

/** @type {string[]} */
let shown = [];
/** The last whole frame that was reached. */
let current = 0;
let request = 0;

/** @param {number} picture */
function show(picture) {
  current = rests.filter((rest) => rest <= picture).length - 1;
  const elements = scenes[picture];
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
  playButton.setAttribute("aria-label", playButton.dataset[playing ? "pause" : "play"] ?? "");
  part("symbol", SVGPathElement).setAttribute("d", playing ? "M2 1h2v8H2zM6 1h2v8H6z" : "M2 1v8l7-4z");
  if (!playing) return;
  let picture = rests[current === last ? 0 : current];
  let spent = 0;
  let before = performance.now();
  /** @param {number} now */
  const tick = (now) => {
    // A hidden tab gets no ticks; it goes on from where it was.
    const centiseconds = Math.max(0, Math.min(now - before, 250)) / 10;
    before = now;
    spent += centiseconds * (picture < lastPicture ? Number(speed.value) : 1);
    // The last picture is never skipped, however short it is.
    if (picture === lastPicture && !once && spent >= delays[picture]) {
      spent -= delays[picture];
      picture = 0;
    }
    while (picture < lastPicture && spent >= delays[picture]) spent -= delays[picture++];
    show(picture);
    if (once && current === last) setPlaying(false);
    else request = requestAnimationFrame(tick);
  };
  request = requestAnimationFrame(tick);
}

/** @param {number} frame */
function stopAt(frame) {
  setPlaying(false);
  show(rests[Math.max(0, Math.min(last, frame))]);
}

/** A pause in a glide goes back to the frame that the counter names. */
function toggle() {
  if (request === 0) setPlaying(true);
  else stopAt(current);
}

/** Goes to the frame that the address names, and says whether it named one. @returns {boolean} */
function followAddress() {
  const named = /frame=(\d+)/.exec(location.hash);
  if (named) stopAt(Number(named[1]));
  return named !== null;
}

playButton.addEventListener("click", toggle);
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
  else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) toggle();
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
