// The page around the player: it loads the game, owns the loop, and answers tools/web/page.h.
"use strict";

const SAVES_FOLDER = "/saves";
const game = document.body.dataset;
const query = new URLSearchParams(location.search);
const element = (id) => document.getElementById(id);
const saves = new Saves(game.id, warnOfSaves);

let player = null;
let touchKeys = null;
let wantsFullscreen = false;

// ---- What the page says ----

// `wolfling pack` has written the words in each language that Wolfling speaks, English first.
const wordings = [...element("words").content.children];
const browserLanguage = navigator.language.split("-")[0];
const words = (wordings.find(({ lang }) => lang === browserLanguage) ?? wordings[0]).dataset;

function warnOfSaves(error) {
  console.warn(error);
  Object.assign(element("warning"), { textContent: words.notKept, hidden: false });
  element("warning").onclick = () => (element("warning").hidden = true);
}

function offerFile(link, text) {
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  link.hidden = !text;
}

function tellOfError(log, replay) {
  element("error-words").textContent = words.error;
  offerFile(element("error-log"), log);
  offerFile(element("error-replay"), replay);
  element("error-close").textContent = words.close;
  element("error-close").onclick = () => (element("error").hidden = true);
  element("error").hidden = false;
}

function showEnd(failure) {
  element("cover").hidden = false;
  element("progress").hidden = true;
  Object.assign(element("failure"), { textContent: failure, hidden: !failure });
  Object.assign(element("again"), { textContent: words.again, hidden: false });
  element("again").onclick = () => location.reload();
  document.body.dataset.state = failure ? "failed" : "ended";
}

// ---- The picture ----

// A whole scale keeps the pixels even, and is worth a tenth of the size.
function fitCanvas(width, height) {
  const room = element("screen").getBoundingClientRect();
  const largest = Math.min(room.width / width, room.height / height) * devicePixelRatio;
  const whole = Math.floor(largest + 1e-3);
  const scale = (whole >= largest * 0.9 ? whole : largest) / devicePixelRatio;
  const onPixel = (length) => `${Math.floor(length * devicePixelRatio) / devicePixelRatio}px`;
  Object.assign(element("canvas").style, {
    width: `${width * scale}px`,
    height: `${height * scale}px`,
    left: onPixel((room.width - width * scale) / 2),
    top: onPixel((room.height - height * scale) / 2),
  });
}

// A browser refuses unless there has just been an input, so this is tried again at the next.
function followFullscreen() {
  if (wantsFullscreen && !document.fullscreenElement) {
    document.documentElement.requestFullscreen?.().catch(() => {});
  } else if (!wantsFullscreen && document.fullscreenElement) {
    document.exitFullscreen();
  }
}

// ---- Input ----

function startSound() {
  player._web_start_sound();
  if (player.SDL2?.audioContext?.state !== "running") {
    player.SDL2?.audioContext?.resume();
  }
}

function answerInput() {
  startSound();
  followFullscreen();
}

// SDL hears plain typing, but an input method works only in a text field. This one is invisible.
function listenToInputMethod() {
  const field = element("typing");
  const type = (text, isComposing) =>
    player.ccall("web_type", null, ["string", "boolean"], [text.slice(0, 100), isComposing]);
  const handOver = () => {
    type(field.value, false);
    field.value = "";
  };
  field.addEventListener("input", (event) => (event.isComposing ? type(field.value, true) : handOver()));
  field.addEventListener("compositionend", handOver);
  addEventListener("click", () => field.focus({ preventScroll: true }));
}

// On a phone the field would bring up a keyboard over the grid.
const hasMouse = matchMedia("(any-pointer: fine)");

function setCaret(x, y, height) {
  const field = element("typing");
  const wasHidden = field.hidden;
  field.hidden = height === 0 || !hasMouse.matches;
  if (field.hidden) {
    return;
  }
  const canvas = element("canvas");
  const scale = canvas.offsetWidth / canvas.width;
  Object.assign(field.style, {
    left: `${canvas.offsetLeft + x * scale}px`,
    top: `${canvas.offsetTop + y * scale}px`,
    height: `${height * scale}px`,
  });
  if (wasHidden) {
    field.value = "";
    field.focus({ preventScroll: true });
  }
}

const INPUT_METHOD_KEY_CODE = 229;

// SDL would take every key.
function leaveToBrowser(event) {
  const isShortcut = (event.ctrlKey || event.metaKey) && ["KeyR", "KeyL"].includes(event.code);
  const isOver = game.state !== "playing";
  const isComposing = event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE;
  if (isShortcut || isOver || isComposing || event.code === "F11" || event.code === "F12") {
    event.stopImmediatePropagation();
  }
}

function followVisibility() {
  if (document.hidden) {
    player._web_put_away();
    player.SDL2?.audioContext?.suspend();
  } else {
    player.SDL2?.audioContext?.resume();
  }
}

function listen() {
  for (const type of ["keydown", "mousedown", "touchend", "gamepadconnected"]) {
    addEventListener(type, answerInput, true);
  }
  addEventListener("keydown", leaveToBrowser, true);
  addEventListener("pointerdown", () => focus(), true); // In a frame, keys come only after this.
  addEventListener("contextmenu", (event) => game.state === "playing" && event.preventDefault());
  addEventListener("pagehide", () => player._web_put_away());
  // SDL cannot draw again once the browser has taken its textures away.
  element("canvas").addEventListener("webglcontextlost", () => {
    if (game.state === "playing") {
      player._web_put_away();
      showEnd(words.broken);
    }
  });
  document.addEventListener("visibilitychange", followVisibility);
  document.addEventListener("fullscreenchange", () => {
    wantsFullscreen = Boolean(document.fullscreenElement);
    player._web_note_fullscreen(wantsFullscreen);
  });
  listenToInputMethod();
  touchKeys = new TouchKeys((key, isDown) => player._web_set_key(key, isDown));
}

// ---- The player ----

function tick() {
  try {
    if (navigator.userActivation?.isActive) {
      startSound(); // A gamepad's press sends no event.
    }
    if (game.state === "playing" && player._web_tick()) {
      requestAnimationFrame(tick);
    }
  } catch (error) {
    showEnd(`${words.broken}\n${error}`);
    throw error;
  }
}

// The browser's names for the keys that are not letters and differ among keyboards.
const MARK_CODES = {
  minus: "Minus", equals: "Equal", left_bracket: "BracketLeft", right_bracket: "BracketRight",
  backslash: "Backslash", semicolon: "Semicolon", quote: "Quote", backquote: "Backquote",
  comma: "Comma", period: "Period", slash: "Slash",
};
let keyLayout; // Stays undefined where the browser keeps it private.

const page = {
  start(width, height) {
    element("cover").hidden = true;
    document.body.dataset.state = "playing";
    new ResizeObserver(() => fitCanvas(width, height)).observe(element("screen"));
    focus();
    requestAnimationFrame(tick);
  },
  offerKey(key, place, label) {
    touchKeys.add(key, place, label);
  },
  keyCharacter(name) {
    return keyLayout?.get(MARK_CODES[name] ?? `Key${name.toUpperCase()}`)?.codePointAt(0) ?? 0;
  },
  keep(name) {
    const path = `${SAVES_FOLDER}/${name}`;
    saves.keep(name, player.FS.analyzePath(path).exists ? player.FS.readFile(path) : null);
  },
  setFullscreen(isFullscreen) {
    wantsFullscreen = isFullscreen;
    followFullscreen();
  },
  setCaret,
  tellOfError,
  end: showEnd,
};

// ---- Loading ----

// The sizes come from the page, since a server that compresses does not tell them.
async function download(name) {
  const response = await fetch(`./${encodeURIComponent(name)}?${game.stamp}`);
  if (!response.ok) {
    throw new Error(`${name}: ${response.status} ${response.statusText}`);
  }
  const chunks = [];
  const reader = response.body.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    element("progress").value += next.value.length;
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

// `index.html?seed=7&hashes` is `--seed=7 --hashes`. Sites add words of their own, which are ignored.
function optionsInAddress() {
  return ["seed", "language", "frames", "skip", "hashes"]
    .filter((name) => query.has(name))
    .map((name) => (query.get(name) ? `--${name}=${query.get(name)}` : `--${name}`));
}

// As in the other players, a replay leaves the user's own saves alone.
async function openSaves() {
  if (query.has("input")) {
    player.FS.writeFile("/input.txt", await download(query.get("input")));
    return "--input=input.txt";
  }
  player.FS.mkdir(SAVES_FOLDER);
  for (const { name, bytes } of await saves.load()) {
    player.FS.writeFile(`${SAVES_FOLDER}/${name}`, bytes);
  }
  return `--saves=${SAVES_FOLDER}`;
}

async function load() {
  const [wasmBinary, gameZip, font] = await Promise.all([
    download("player.wasm"),
    download("game.zip"),
    download("font.ttf"),
  ]);
  const errors = [];
  const printErr = (line) => {
    console.error(line);
    if (!game.state) {
      errors.push(line);
    }
  };
  player = await createPlayer({ wasmBinary, canvas: element("canvas"), page, printErr });
  player.FS.writeFile("/game.zip", gameZip, { canOwn: true });
  player.FS.writeFile("/font.ttf", font, { canOwn: true });
  const savesOption = await openSaves();
  keyLayout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  listen();
  player.callMain([savesOption, ...optionsInAddress(), "game.zip"]);
  if (!game.state) {
    throw new Error(errors.join("\n"));
  }
}

if (location.protocol === "file:") {
  showEnd(words.notServed);
} else {
  load().catch((error) => showEnd(`${words.notLoaded}\n${error.message}`));
}
