# These have the names of the English pages, and so need a folder of their own.
foreach page : manual_pages
  custom_target(
    output: page,
    command: [describe, page, 'ja'],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'ja' / 'man1',
  )
endforeach
