# What a desktop and a shell need in order to know Kiln.
foreach name : ['org.kiln.Kiln.desktop', 'org.kiln.Kiln.Player.desktop']
  i18n.merge_file(input: name + '.in', output: name, type: 'desktop', po_dir: '../../po',
    install: true,
    install_dir: get_option('datadir') / 'applications',
  )
endforeach

foreach name, folder : {'org.kiln.Kiln.metainfo.xml': 'metainfo', 'org.kiln.Kiln.xml': 'mime/packages'}
  i18n.merge_file(input: name + '.in', output: name, po_dir: '../../po',
    install: true,
    install_dir: get_option('datadir') / folder,
  )
endforeach

install_data('../icons/scalable/apps/org.kiln.Kiln.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)

foreach program : [kiln, player]
  custom_target(program.name() + '.1',
    output: program.name() + '.1',
    command: [find_program('python3'), files('man_page.py'), program],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endforeach

install_data('completion.bash', 'completion.bash',
  rename: ['kiln', 'kiln-player'],
  install_dir: get_option('datadir') / 'bash-completion/completions',
)
install_data('completion.zsh', rename: '_kiln', install_dir: get_option('datadir') / 'zsh/site-functions')
