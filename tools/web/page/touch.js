// Buttons on the screen. They appear at a touch, and go when a keyboard or a gamepad is used.
"use strict";

class TouchKeys {
  static DIRECTIONS = { pad_up: [0, -1], pad_down: [0, 1], pad_left: [-1, 0], pad_right: [1, 0] };

  // `setKey(key, isDown)` is told of each change.
  constructor(setKey) {
    this.setKey = setKey;
    this.keys = [];
    this.fingers = new Map(); // Those that came down on a button.
    this.layer = document.getElementById("touch");
    this.cross = document.getElementById("cross");

    this.layer.hidden = !matchMedia("(pointer: coarse)").matches;
    addEventListener("touchstart", () => (this.layer.hidden = false), true);
    addEventListener("keydown", () => (this.layer.hidden = true), true);
    addEventListener("gamepadconnected", () => (this.layer.hidden = true));

    this.layer.addEventListener("pointerdown", (event) => {
      const isOnCross = this.cross.contains(event.target);
      this.fingers.set(event.pointerId, { isOnCross, x: event.clientX, y: event.clientY });
      this.update();
    });
    addEventListener("pointermove", (event) => {
      if (this.fingers.has(event.pointerId)) {
        Object.assign(this.fingers.get(event.pointerId), { x: event.clientX, y: event.clientY });
        this.update();
      }
    });
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, (event) => {
        this.fingers.delete(event.pointerId);
        this.update();
      });
    }
  }

  add(key, place, label) {
    const direction = TouchKeys.DIRECTIONS[place];
    const element = document.createElement("div");
    element.className = `key ${place}`;
    element.textContent = direction ? `${label}\ufe0e` : label; // As a plain mark, not an emoji.
    const group = direction ? "cross" : place ? "face" : "extras";
    document.getElementById(group).append(element);
    this.keys.push({ key, element, direction, isDown: false });
  }

  // A thumb on the cross steers like a stick, even once it has slid off: straight, or between two.
  steers(finger, [towardX, towardY]) {
    const box = this.cross.getBoundingClientRect();
    const x = finger.x - (box.left + box.width / 2);
    const y = finger.y - (box.top + box.height / 2);
    const reach = Math.hypot(x, y);
    return reach > box.width / 10 && x * towardX + y * towardY > reach / 2;
  }

  holds(finger, { element, direction }) {
    if (direction) {
      return finger.isOnCross && this.steers(finger, direction);
    }
    return !finger.isOnCross && document.elementFromPoint(finger.x, finger.y) === element;
  }

  update() {
    for (const key of this.keys) {
      const isDown = [...this.fingers.values()].some((finger) => this.holds(finger, key));
      if (isDown !== key.isDown) {
        key.isDown = isDown;
        key.element.classList.toggle("down", isDown);
        this.setKey(key.key, isDown);
      }
    }
  }
}
