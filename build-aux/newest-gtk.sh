# shellcheck shell=sh
# The newest GTK, libadwaita and libxml2, from conda-forge. Sourced by `test`.

newest_packages='gtk4 libadwaita gtksourceview libxml2 libxml2-devel json-glib geos gmp glib zlib
  expat uchardet giflib libarchive pkg-config'

# use_newest_gtk FOLDER: installs them there if need be, and points the build and tests at them.
use_newest_gtk() {
  if [ ! -d "$1/conda-meta" ]; then
    command -v micromamba >/dev/null || {
      echo "This part needs micromamba, to fetch the newest GTK." >&2
      return 1
    }
    # shellcheck disable=SC2086
    micromamba create --quiet --yes --prefix "$1" --channel conda-forge $newest_packages || return
  fi
  "$1/bin/glib-compile-schemas" "$1/share/glib-2.0/schemas" || return
  export PKG_CONFIG_PATH="$1/lib/pkgconfig:$1/share/pkgconfig" LDFLAGS="-Wl,-rpath,$1/lib" \
    GSETTINGS_SCHEMA_DIR="$1/share/glib-2.0/schemas"
  echo "GTK $(pkg-config --modversion gtk4), libadwaita $(pkg-config --modversion libadwaita-1)"
}
