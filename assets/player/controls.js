/* global Deck, Projector, unpack */

// Ties the buttons, the keys and the address to the projector.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
function part(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the player has no ${selector}`);
  return element;
}

/** Clickers send one of these pairs. @type {Record<string, 1 | -1 | undefined>} */
const DIRECTIONS = { PageDown: 1, PageUp: -1, ArrowRight: 1, ArrowLeft: -1, ArrowDown: 1, ArrowUp: -1 };
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
const numbers = new Intl.NumberFormat(document.documentElement.lang);
const slider = part("#slider", HTMLInputElement);
const playButton = part("#play", HTMLButtonElement);
const count = part("#count", HTMLSpanElement);

/** @returns {number | undefined} */
function frameInAddress() {
  const named = /frame=(\d+)/.exec(location.hash);
  return named ? Number(named[1]) : undefined;
}

/** @param {Projector} projector */
function updateAddress({ isPlaying, goal }) {
  try {
    history.replaceState(null, "", location.href.split("#")[0] + (isPlaying ? "" : `#frame=${goal}`));
  } catch {
    // A page that is embedded as text has no address to change.
  }
}

/** @param {Element} element @param {string} text */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Projector} projector */
function updateControls({ frames, current, last, isPlaying }) {
  const { step, title, description } = frames[current];
  slider.value = String(current);
  slider.setAttribute("aria-valuetext", title);
  setText(count, `${numbers.format(step)} / ${numbers.format(frames[last].step)}`);
  setText(part("main title", SVGTitleElement), title);
  setText(part("main desc", SVGDescElement), description);
  // Read aloud only at a pause, since speech cannot keep up with playing.
  setText(part("#said", HTMLParagraphElement), isPlaying ? "" : description);
  playButton.setAttribute("aria-label", playButton.dataset[isPlaying ? "pause" : "play"] ?? "");
  part("#symbol", SVGPathElement).setAttribute("d", isPlaying ? "M2 1h2v8H2zM6 1h2v8H6z" : "M2 1v8l7-4z");
}

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/** @param {Projector} projector @param {1 | -1} direction */
function stepOnce(projector, direction) {
  if (prefersStillness) projector.stopAt(projector.goal + direction);
  else projector.step(direction);
}

/** Says whether the key is one of the player's. @param {KeyboardEvent} event @param {Projector} projector @param {Deck} deck */
function obey({ key, shiftKey }, projector, deck) {
  const direction = DIRECTIONS[key];
  const isAtEnd = direction && !projector.isPlaying && !projector.frames[projector.goal + direction];
  if (isAtEnd && deck.exists) deck.turn(direction);
  else if (direction && shiftKey) projector.stopAt(projector.goal + 10 * direction);
  else if (direction) stepOnce(projector, direction);
  else if (key === "Home") projector.stopAt(0);
  else if (key === "End") projector.stopAt(projector.last);
  else if (key === " ") projector.toggle();
  else if (key.toLowerCase() === "f" && document.fullscreenEnabled && !deck.exists) toggleFullScreen();
  else return false;
  return true;
}

/** The keys do the same whichever control has the focus. @param {Projector} projector @param {Deck} deck */
function listenToKeys(projector, deck) {
  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || ["Tab", "Enter"].includes(event.key)) return;
    const isOurTurn = deck.isOnOurSlide || !deck.exists;
    if (isOurTurn && obey(event, projector, deck)) {
      event.preventDefault();
      updateAddress(projector);
    } else if (deck.exists) deck.pass(event);
  });
  // A button takes Space as it comes up.
  addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
}

/** @param {Projector} projector */
function listenToPointer(projector) {
  /** @param {string} selector @param {string} type @param {() => void} act */
  const on = (selector, type, act) =>
    part(selector, HTMLElement).addEventListener(type, () => {
      act();
      updateAddress(projector);
    });
  on("main", "click", () => projector.toggle());
  on("#play", "click", () => projector.toggle());
  on("#back", "click", () => stepOnce(projector, -1));
  on("#forward", "click", () => stepOnce(projector, 1));
  on("#slider", "pointerdown", () => projector.stopAt(projector.current));
  on("#slider", "input", () => projector.stopAt(Number(slider.value)));
  on("#speed", "change", () => (projector.speed = Number(part("#speed", HTMLSelectElement).value)));
  on("#full-screen", "click", toggleFullScreen);
}

/** @param {() => void} act */
function whenFirstVisible(act) {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.intersectionRatio >= 0.25)) return;
      observer.disconnect();
      act();
    },
    { threshold: 0.25 },
  );
  observer.observe(part("main", HTMLElement));
}

async function start() {
  const reel = await unpack(part("#reel", HTMLScriptElement).text);
  /** @type {Projector} */
  const projector = new Projector(reel, part("#frame", SVGGElement), () => updateControls(projector));
  const opening = frameInAddress();
  const playsInDeck = location.hash === "#play" && !prefersStillness;
  const arrive = () => {
    projector.stopAt(opening ?? 0);
    if (playsInDeck) projector.play();
  };
  const deck = new Deck(arrive, () => projector.stopAt(projector.goal));

  slider.max = String(projector.last);
  count.style.minWidth = `min(${2 * numbers.format(projector.frames[projector.last].step).length + 2}ch, 15vw)`;
  part("#full-screen", HTMLButtonElement).hidden = !document.fullscreenEnabled;
  part("#controls", HTMLElement).hidden = false;
  projector.stopAt(opening ?? (prefersStillness ? projector.last : 0));

  listenToKeys(projector, deck);
  listenToPointer(projector);
  addEventListener("hashchange", () => projector.stopAt(frameInAddress() ?? projector.goal));
  whenFirstVisible(() => {
    deck.ask();
    if (opening === undefined && !prefersStillness && !deck.exists) projector.play();
  });
}

start();
