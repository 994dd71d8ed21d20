"use strict";
/* exported Projector, unpack */

// Shows the pictures of a reel, and moves through them in time.

/** @typedef {[place: number, kept: number, rest: string]} Edit */
/** @typedef {{step: number, title: string, description: string}} Frame */
/**
 * `delay` is in centiseconds. A picture without a frame is an in-between.
 * @typedef {{size: number, edits: Edit[], delay: number, frame: Frame | null}} Picture
 */
/** @typedef {{once: boolean, pictures: Picture[], glyphs: string}} Reel */

/** @param {string} base64 @returns {Promise<Reel>} */
function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

class Projector {
  /** The last whole frame that was reached. */
  current = 0;
  /** The frame that a glide is heading for, and otherwise the current one. */
  goal = 0;
  isPlaying = false;
  speed = 1;
  /** Each picture's elements, as markup. @type {string[][]} */
  #scenes = [];
  /** The picture of each frame. @type {number[]} */
  #rests = [];
  /** @type {string[]} */
  #shown = [];
  #request = 0;

  /** @param {Reel} reel @param {SVGGElement} stage @param {() => void} onChange */
  constructor(reel, stage, onChange) {
    this.reel = reel;
    this.stage = stage;
    this.onChange = onChange;
    reel.pictures.forEach(({ size, edits, frame }, picture) => {
      const elements = (this.#scenes.at(-1) ?? []).slice(0, size);
      for (const [place, kept, rest] of edits) elements[place] = (elements[place] ?? "").slice(0, kept) + rest;
      this.#scenes.push(elements);
      if (frame) this.#rests.push(picture);
    });
    this.frames = reel.pictures.flatMap((picture) => picture.frame ?? []);
    this.last = this.frames.length - 1;
    stage.ownerSVGElement?.querySelector("defs")?.insertAdjacentHTML("beforeend", reel.glyphs);
    stage.replaceChildren();
  }

  /** @param {number} frame */
  stopAt(frame) {
    cancelAnimationFrame(this.#request);
    this.isPlaying = false;
    this.current = this.goal = Math.max(0, Math.min(this.last, frame));
    this.#draw(this.#rests[this.current]);
  }

  /** Glides to the next frame or the one before. A glide under way ends at once. @param {1 | -1} direction */
  step(direction) {
    this.stopAt(this.goal);
    const frame = this.current + direction;
    const end = this.#rests[frame];
    if (end === undefined) return;
    this.goal = frame;
    let picture = this.#rests[this.current] + direction;
    if (picture === end) return this.stopAt(frame);
    let spent = 0;
    this.#animate((centiseconds) => {
      spent += centiseconds * this.speed;
      for (; picture !== end && spent >= this.#delay(picture); picture += direction) spent -= this.#delay(picture);
      if (picture === end) this.stopAt(frame);
      else this.#draw(picture);
      return picture !== end;
    });
  }

  play() {
    this.stopAt(this.goal === this.last ? 0 : this.goal);
    this.isPlaying = true;
    this.onChange();
    const end = this.#rests[this.last];
    let picture = this.#rests[this.current];
    let spent = 0;
    this.#animate((centiseconds) => {
      spent += centiseconds * (picture < end ? this.speed : 1);
      // The last picture is never skipped, however short it is.
      if (picture === end && spent >= this.#delay(end)) {
        spent -= this.#delay(end);
        picture = 0;
      }
      while (picture < end && spent >= this.#delay(picture)) spent -= this.#delay(picture++);
      this.current = this.goal = this.#rests.filter((rest) => rest <= picture).length - 1;
      if (this.reel.once && picture === end) this.stopAt(this.last);
      else this.#draw(picture);
      return this.isPlaying;
    });
  }

  /** A pause in a glide goes back to the frame that the counter names. */
  toggle() {
    if (this.isPlaying) this.stopAt(this.current);
    else this.play();
  }

  /** @param {number} picture */
  #delay(picture) {
    return this.reel.pictures[picture].delay;
  }

  /** Calls `advance` with the time that has passed, until it returns false. @param {(centiseconds: number) => boolean} advance */
  #animate(advance) {
    let before = performance.now();
    /** @param {number} now */
    const tick = (now) => {
      // A hidden tab gets no ticks; it goes on from where it was.
      const centiseconds = Math.max(0, Math.min(now - before, 250)) / 10;
      before = now;
      if (advance(centiseconds)) this.#request = requestAnimationFrame(tick);
    };
    this.#request = requestAnimationFrame(tick);
  }

  /** @param {number} picture */
  #draw(picture) {
    const { stage } = this;
    const elements = this.#scenes[picture];
    while (stage.children.length > elements.length) stage.lastChild?.remove();
    elements.forEach((markup, place) => {
      if (place >= this.#shown.length) stage.insertAdjacentHTML("beforeend", markup);
      else if (markup !== this.#shown[place]) stage.children[place].outerHTML = markup;
    });
    this.#shown = elements;
    this.onChange();
  }
}
