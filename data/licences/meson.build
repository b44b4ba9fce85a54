# An exported game needs the licences of the fonts and header-only libraries that are compiled into the player.
# editor/export/licences.c warns of any that this system does not have.
foreach owner, package : {
  'cglm': 'libcglm-dev',
  'dejavu': 'fonts-dejavu-core',
  'lato': 'fonts-lato',
  'xxhash': 'libxxhash-dev',
}
  text = '/usr/share/doc' / package / 'copyright'
  if fs.is_file(text)
    fs.copyfile(text, owner + '.txt', install: true, install_dir: kiln_datadir / 'licences')
  endif
endforeach
