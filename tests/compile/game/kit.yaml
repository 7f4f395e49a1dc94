library: kit
commons:
  count:
    returns: int
    do:
      - log: ${len(tagged("shiny"))}
      - return: len(tagged("hidden"))
