# WOLF's string operations.

library: wolf

constants:
  newline: "\n"
  not_found: <<NotFound>>

variables:
  cut: ""                            # what `cut_line` or `cut_letter` last took off

commons:
  contains:
    params: {whole_text: "", part: ""}
    returns: bool
    do:
      - return: part == "" or find(whole_text, part) >= 0

  starts_with:
    params: {whole_text: "", part: ""}
    returns: bool
    do:
      - return: slice(whole_text, 0, len(part)) == part

  ends_with:
    params: {whole_text: "", part: ""}
    returns: bool
    do:
      - return: slice(whole_text, max(len(whole_text) - len(part), 0)) == part

  swap:
    params: {source: "", old: "", new: ""}
    returns: text
    do:
      - if: old == ""
        then:
          - return: source
      - return: replace(source, old, new)

  up_to:
    params: {source: "", mark: ""}
    returns: text
    do:
      - if: mark == "" or not contains(source, mark)
        then:
          - return: not_found
      - return: slice(source, 0, find(source, mark))

  after:
    params: {source: "", mark: ""}
    returns: text
    do:
      - if: mark == "" or not contains(source, mark)
        then:
          - return: not_found
      - return: slice(source, find(source, mark) + len(mark))

  first_line:
    params: {source: ""}
    returns: text
    do:
      - return: up_to(source + newline, newline)

  first_letter:
    params: {source: ""}
    returns: text
    do:
      - return: slice(source, 0, 1)

  # Each of these two gives what is left.
  cut_line:
    params: {source: ""}
    returns: text
    do:
      - set: cut = first_line(source)
      - return: slice(source, min(len(cut) + 1, len(source)))

  cut_letter:
    params: {source: ""}
    returns: text
    do:
      - set: cut = first_letter(source)
      - return: slice(source, len(cut))

  # What a file is known by, since Windows minds neither case nor the kind of slash.
  file_key:
    params: {file: ""}
    returns: text
    do:
      - let: key = replace(lower(first_line(file)), "\", "/")
      - if: starts_with(key, "data/")
        then:
          - return: slice(key, 5)
      - return: key
