#!/usr/bin/env python3
"""Write the messages of a catalogue in the pseudo-language: pseudo_catalog.py FROM.po TO.po

That is English in ｆｕｌｌ-ｗｉｄｔｈ letters, so that whatever was not translated stands out.
"""
import re
import sys
from pathlib import Path

HEADER = r'''msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=1; plural=0;\n"
'''
ORIGINAL = re.compile(r'^(?:msgctxt .*\n)?msgid (".+")\n(?:msgid_plural (.*)\n)?', re.M)
KEPT_OR_LETTER = re.compile(r"\\.|`[^`\n]*`|%[-+#\d.*]*(?:[hlz]*[a-zA-Z%]|<PRI\w+>)|([A-Za-z])")
FULL_WIDTH_OFFSET = ord("Ａ") - ord("A")


def widened(text):
    return KEPT_OR_LETTER.sub(
        lambda match: chr(ord(match[1]) + FULL_WIDTH_OFFSET) if match[1] else match[0], text)


def main(source, target):
    joined = Path(source).read_text(encoding="utf-8").replace('"\n"', "")
    entries = [HEADER]
    for entry in ORIGINAL.finditer(joined):
        keyword = "msgstr[0]" if entry[2] else "msgstr"
        entries.append(f"{entry[0]}{keyword} {widened(entry[2] or entry[1])}\n")
    Path(target).write_text("\n".join(entries), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
