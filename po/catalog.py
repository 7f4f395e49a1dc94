#!/usr/bin/python3
"""Keep the catalogues in step with the source. DESCRIBE is the build's `describe` program.

    catalog.py DESCRIBE check                      Fails if a message lacks a sound translation.
    catalog.py DESCRIBE missing LANGUAGE [PATH...] Prints those that have none, as a PO file.
    catalog.py DESCRIBE add LANGUAGE [FILE.po...]  Takes in those files, and drops what is unused.

With paths, `missing` prints only the messages from files under them; `rows` stands for the
descriptions of keys, commands and options.
"""
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import polib

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent

# Each function that translates an argument, as xgettext names it; `:c` marks a context.
KEYWORDS = ["tr", "tr_in:1c,2", "tr_count:1,2", "tr_to:2", "tr_add_in_all:2",
            "assets_report_unknown:3", "fail_with_cure:2", "reason_tr",
            "fall_short:2", "cursor_fail:3", "TR_LATER", "TR_LATER_IN:1c,2"]

# Those that translate a printf format, with its place among their arguments.
FORMATTERS = {"diag_unknown": 4, "change_refuse": 2,
              "diag_error": 4, "diag_warning": 4, "diag_note": 2, "vm_fail": 3, "vm_cure": 2,
              "reason_add": 2, "reason_add_caused": 3, "archive_mark_damaged": 2, "refuse_save": 2,
              "WARN_OF_LOSS": 3, "describe_fault": 2,
              "script_warn": 3, "console_say": 1, "console_error": 1, "refuse_call": 3,
              "wolf_warn": 2, "refuse_edit": 2, "FAIL_SINCE": 3}

RULE = re.compile(r'(?m)(?:^ +|require: .*, )else: "?([^\s\[#].*?)"?}?$')
HOLE = re.compile(r"%(?:(\d+)\$)?([-+0#]*\d*(?:\.\*?(?:\d+\$|\d*))?(?:[hlz]*[a-zA-Z]|<PRI\w+>))|%%")

# C, as far as is needed to find a call's arguments. Adjacent strings are one token.
STRING = r'"(?:\\.|[^"\\])*"'
TOKEN = re.compile(rf"//.*|'(?:\\.|[^'\\])+'|{STRING}(?:\s*(?:{STRING}|PRI\w+))*|\w+|\S")

Key = tuple[str | None, str]


def key_of(entry: polib.POEntry) -> Key:
    return entry.msgctxt, entry.msgid


def sources() -> list[str]:
    return sorted(str(path.relative_to(ROOT)) for top in ("engine", "script", "tools")
                  for path in (ROOT / top).rglob("*.[ch]"))


def has_words(text: str) -> bool:
    return bool(re.search(r"[A-Za-z]", HOLE.sub("", text)))


def library_rules() -> list[polib.POEntry]:
    """What the built-in libraries' rules say. Only a rule has a text after `else`."""
    found = {}
    for path in sorted(ROOT.glob("script/library/*/*.yaml")):
        for text in RULE.findall(path.read_text("utf-8")):
            found[text] = polib.POEntry(msgctxt="rule of a library", msgid=text,
                                        occurrences=[(str(path.relative_to(ROOT)), "1")])
    return list(found.values())


def extract(describe: str) -> polib.POFile:
    """Every message of the source, with where it stands."""
    options = [f"--keyword={keyword}" for keyword in KEYWORDS]
    options += ["--flag=tr:1:pass-c-format", "--flag=tr_in:2:pass-c-format",
                "--flag=tr_to:2:pass-c-format",
                "--flag=tr_count:1:pass-c-format", "--flag=tr_count:2:pass-c-format"]
    for name, place in FORMATTERS.items():
        options += [f"--keyword={name}:{place}", f"--flag={name}:{place}:c-format"]
    with tempfile.NamedTemporaryFile(suffix=".pot") as rows:
        subprocess.run([describe, "messages.pot"], stdout=rows, check=True)
        done = subprocess.run(["xgettext", "--keyword", *options, "--from-code=UTF-8", "--force-po",
                               "--add-comments=For translators:", "-o", "-", *sources(),
                               rows.name],
                              cwd=ROOT, stdout=subprocess.PIPE, check=True, encoding="utf-8")
    messages = polib.pofile(done.stdout)
    messages[:] = [entry for entry in messages if entry.msgctxt or has_words(entry.msgid)]
    messages.extend(library_rules())
    return messages


def argument_of(tokens: list[re.Match[str]], call: int, place: int) -> Iterator[re.Match[str]]:
    """The tokens of one argument, but not those that it has in brackets."""
    depth = 0
    for token in tokens[call + 2:]:
        depth += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))
        place -= depth == 0 and token[0] == ","
        if depth < 0 or place == 0:
            return
        if depth == 0 and place == 1:
            yield token


def text_of(token: str) -> str:
    parts = re.findall(rf"{STRING}|PRI\w+", token)
    return "".join(polib.unescape(part[1:-1]) if part[0] == '"' else f"<{part}>" for part in parts)


def unseen_messages(messages: polib.POFile) -> Iterator[str]:
    """xgettext misses one that follows a `:` or a macro, or a `{}` that has a comma in it."""
    places = {keyword.split(":")[0]: int(re.split("[:,]", keyword)[-1]) if ":" in keyword else 1
              for keyword in KEYWORDS} | FORMATTERS
    known = {text for entry in messages for text in (entry.msgid, entry.msgid_plural)}
    for path in sources():
        code = (ROOT / path).read_text(encoding="utf-8")
        tokens = list(TOKEN.finditer(code))
        for call, name in enumerate(tokens):
            if name[0] in places and code[name.end()] == "(":
                for token in argument_of(tokens, call, places[name[0]]):
                    text = text_of(token[0]) if token[0][0] == '"' else ""
                    if has_words(text) and text not in known:
                        line = code.count("\n", 0, token.start()) + 1
                        yield f"{path}:{line}: xgettext misses this, so give it TR_LATER: {text!r}"


def holes_of(text: str) -> set[tuple[int, str]]:
    """Each hole's number and kind. A `.*` takes an argument of its own, before the value."""
    holes = set()
    taken = 0
    for match in HOLE.finditer(text):
        if match[2]:
            taken += 1 + ("*" in match[2])
            holes.add((int(match[1] or taken), re.sub(r"\*\d+\$", "*", match[2])))
    return holes


def forms_of(entry: polib.POEntry) -> list[str]:
    plurals = entry.msgstr_plural
    return [plurals[i] for i in range(len(plurals))] if entry.msgid_plural else [entry.msgstr]


def fault_of(message: polib.POEntry, entry: polib.POEntry | None) -> str | None:
    if not entry or not entry.translated():
        return "it has no translation"
    if "c-format" not in message.flags:
        return None
    wanted = holes_of(message.msgid_plural or message.msgid)
    for form in forms_of(entry):
        if holes_of(form) != wanted:
            return "its holes differ"
        if len(wanted) > 1 and not all(hole[1] for hole in HOLE.finditer(form) if hole[2]):
            return "its holes are not numbered"
    return None


def twins_in(messages: polib.POFile) -> Iterator[tuple[polib.POEntry, str]]:
    """`%d` and `%<PRId32>` are one hole once compiled, and a catalogue takes each key once."""
    seen = set()
    for message in messages:
        compiled = re.sub(r"<PRI(.)(?:16|32)>", r"\1", message.msgid)
        key = message.msgctxt, re.sub(r"<PRI(.)64>|(?<=%)l{1,2}([dux])", r"l\1\2", compiled)
        if key in seen:
            yield message, "another differs only in how a hole is spelt"
        seen.add(key)


def faults_in(messages: polib.POFile, path: Path) -> list[tuple[polib.POEntry, str]]:
    entries = {key_of(entry): entry for entry in polib.pofile(str(path))}
    faults = [(message, fault_of(message, entries.get(key_of(message)))) for message in messages]
    return [(message, fault) for message, fault in faults if fault]


def check(messages: polib.POFile) -> int:
    failed = 0
    for complaint in unseen_messages(messages):
        print(complaint)
        failed += 1
    used = set(map(key_of, messages))
    for path in sorted(FOLDER.glob("*.po")):
        faults = [*faults_in(messages, path), *twins_in(messages)]
        faults += [(entry, "no source has it") for entry in polib.pofile(str(path))
                   if key_of(entry) not in used]
        for message, fault in faults:
            place = ":".join(map(str, message.occurrences[0])) if message.occurrences else path.name
            print(f"{place}: {path.name}: {fault}: {message.msgid!r}")
        failed += len(faults)
        failed += subprocess.run(["msgfmt", "--check-format", "-o", "/dev/null", path]).returncode
    print(f"{len(messages)} messages, {failed} faults")
    return 1 if failed else 0


def print_missing(messages: polib.POFile, path: Path, places: list[str]) -> int:
    for message, _ in faults_in(messages, path):
        if not places or any(file.startswith(tuple(places)) for file, _ in message.occurrences):
            message.occurrences = message.occurrences[:1]
            print(message.__unicode__(wrapwidth=0))
    return 0


def add(messages: polib.POFile, path: Path, files: list[str]) -> int:
    """The catalogue is sorted and names no lines, so that it changes only when a message does."""
    catalog = polib.pofile(str(path), wrapwidth=0)
    entries = {key_of(entry): entry for source in (catalog, *map(polib.pofile, files))
               for entry in source if entry.translated()}
    catalog.clear()
    for message in sorted(messages, key=lambda message: (message.msgid, message.msgctxt or "")):
        if entry := entries.get(key_of(message)):
            message.msgstr, message.msgstr_plural = entry.msgstr, entry.msgstr_plural
            message.occurrences = []
            catalog.append(message)
    catalog.save()
    return 0


def main(describe: str = "", verb: str = "", language: str = "", *rest: str) -> int:
    path = FOLDER / f"{language}.po"
    if verb == "check":
        return check(extract(describe))
    if verb == "missing" and path.exists():
        return print_missing(extract(describe), path, list(rest))
    if verb == "add" and path.exists():
        return add(extract(describe), path, list(rest))
    print(__doc__, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
