text_libraries = [dependency('freetype2', include_type: 'system'), dependency('harfbuzz'), dependency('fribidi')]

# The built-in fonts come from the system at build time. docs/games/text.md gives their licences.
fs = import('fs')
font_folders = [
  '/usr/share/fonts/truetype/lato', '/usr/share/fonts/truetype/dejavu', # Debian and Ubuntu
  '/usr/share/fonts/lato-fonts', '/usr/share/fonts/dejavu-sans-fonts', # Fedora
  '/usr/share/fonts/TTF', '/usr/share/fonts/truetype', # Arch and openSUSE
]
usual_fonts = {
  'regular': 'Lato-Regular.ttf',
  'bold': 'Lato-Bold.ttf',
  'fallback': 'DejaVuSans.ttf',
  'fallback_bold': 'DejaVuSans-Bold.ttf',
}

fonts = []
foreach role, usual_name : usual_fonts
  font = get_option('font_' + role)
  foreach folder : font_folders
    if font == '' and fs.is_file(folder / usual_name)
      font = folder / usual_name
    endif
  endforeach
  if font == ''
    error('@0@ is missing. Install Lato and DejaVu, or name another font with -Dfont_@1@=FILE.'.format(usual_name, role))
  endif
  fonts += fs.copyfile(font, role + '.ttf')
endforeach

font_resources = gnome.compile_resources('font-resources', 'fonts.gresource.xml',
  source_dir: meson.current_build_dir(),
  dependencies: fonts,
  c_name: 'kiln_font',
)
