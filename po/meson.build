# `./dev po` brings the catalogues up to date; see docs/installing.md.
i18n.gettext('kiln')
