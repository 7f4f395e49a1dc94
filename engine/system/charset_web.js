// charset.h in a browser. Emscripten's iconv has no code page 932.
mergeInto(LibraryManager.library, {
  charset_is_available: function () {
    return true;
  },

  charset_to_utf8: function (encoding, bytes, length, out, outLength) {
    var label = ["utf-8", "utf-16le", "utf-16be", "shift_jis"][encoding];
    var input = HEAPU8.subarray(bytes, bytes + length);
    var text;
    var isWhole = true;
    try {
      text = new TextDecoder(label, { fatal: true, ignoreBOM: true }).decode(input);
    } catch (error) {
      // The error does not say where the fault is, but a lenient reading marks it.
      text = new TextDecoder(label, { ignoreBOM: true }).decode(input).split("\ufffd", 1)[0];
      isWhole = false;
    }
    var utf8 = new TextEncoder().encode(text);
    HEAPU8.set(utf8, out);
    HEAPU32[outLength >> 2] = utf8.length;
    return isWhole;
  },

  // A browser encodes only UTF-8.
  charset_from_utf8: function () {
    return false;
  },
});
