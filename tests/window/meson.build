# Each script starts X servers of its own, and needs Xvfb and xdotool.
foreach name : [
  'editor',
  'player',
  'watch',
]
  test(
    'window_' + name,
    find_program('/usr/bin/python3', 'python3'), # Debian's own sees its packages.
    args: [files(name + '.py'), meson.project_build_root() / 'tools'],
    depends: [wolfling, wolfling_player],
    suite: 'window',
    timeout: 600,
  )
endforeach
