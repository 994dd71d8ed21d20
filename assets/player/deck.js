/* exported Deck */

// The reveal.js deck around the player, if there is one. It tells an iframe when its slide comes and
// goes, and takes commands as messages, so this works across origins too.

class Deck {
  /** Whether a deck has spoken. */
  exists = false;
  isOnOurSlide = false;
  #arrivedAt = -Infinity;

  /** @param {() => void} onArrive @param {() => void} onLeave */
  constructor(onArrive, onLeave) {
    addEventListener("message", ({ source, data }) => {
      if (source !== parent || (data !== "slide:start" && data !== "slide:stop")) return;
      const wasOnOurSlide = this.isOnOurSlide;
      this.exists = true;
      this.isOnOurSlide = data === "slide:start";
      if (!this.isOnOurSlide) {
        this.#returnFocus();
        onLeave();
      } else if (!wasOnOurSlide) {
        this.#arrivedAt = performance.now();
        focus();
        onArrive();
      }
    });
    // A lazy iframe is unloaded as its slide goes, which may be before the message arrives.
    addEventListener("beforeunload", () => this.#returnFocus());
    // For a second after a slide comes, reveal.js takes the focus back from any iframe.
    addEventListener("blur", () => {
      if (performance.now() - this.#arrivedAt < 1500) setTimeout(() => this.isOnOurSlide && focus());
    });
  }

  /** Has the deck say again that its slide has come, in case that was before the player loaded. */
  ask() {
    this.#send("startEmbeddedContent");
  }

  /** @param {1 | -1} direction */
  turn(direction) {
    this.#send(direction > 0 ? "next" : "prev");
  }

  /** @param {KeyboardEvent} event */
  pass(event) {
    this.#send("triggerKey", event.keyCode);
  }

  #returnFocus() {
    if (this.exists && document.hasFocus()) parent.focus();
  }

  /** @param {string} method @param {number[]} args */
  #send(method, ...args) {
    if (parent !== window) parent.postMessage(JSON.stringify({ method, args }), "*");
  }
}
