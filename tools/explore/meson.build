explore_library = static_library(
  'explore',
  files(
    'crew.c',
    'dead_ends.c',
    'exhaust.c',
    'facts.c',
    'findings.c',
    'frontier.c',
    'key_map.c',
    'knowledge.c',
    'moves.c',
    'roam.c',
    'search.c',
    'shorten.c',
    'state_key.c',
    'subject.c',
    'tester.c',
    'trail.c',
    'unreached.c',
  ),
  dependencies: host,
)
explore = declare_dependency(link_with: explore_library, dependencies: host)
