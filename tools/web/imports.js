// For Emscripten's linker: the functions of page.h that the page provides, as `Module.page`.
mergeInto(LibraryManager.library, {
  // SDL's sound calls these from JavaScript, where the linker does not look.
  page_start__deps: ["$autoResumeAudioContext", "$dynCall"],

  page_start: function (width, height) {
    Module.page.start(width, height);
  },
  page_offer_key: function (key, place, label) {
    Module.page.offerKey(key, UTF8ToString(place), UTF8ToString(label));
  },
  page_key_character: function (name) {
    return Module.page.keyCharacter(UTF8ToString(name));
  },
  page_keep: function (name) {
    Module.page.keep(UTF8ToString(name));
  },
  page_set_fullscreen: function (isFullscreen) {
    Module.page.setFullscreen(Boolean(isFullscreen));
  },
  page_set_caret: function (x, y, height) {
    Module.page.setCaret(x, y, height);
  },
  page_tell_of_error: function (log, replay) {
    Module.page.tellOfError(UTF8ToString(log), UTF8ToString(replay));
  },
  page_end: function (failure) {
    Module.page.end(UTF8ToString(failure));
  },

  // SDL sets the pace of Emscripten's own loop, which would complain that it is not in use.
  emscripten_set_main_loop_timing: function () {
    return 0;
  },
});
