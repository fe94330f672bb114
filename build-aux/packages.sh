# shellcheck shell=sh disable=SC2034
# The Debian packages that Sandtable needs, and how to get them. Sourced by `run` and `test`.

packages_to_run='gcc libc6-dev meson ninja-build pkg-config gettext libgtk-4-dev libadwaita-1-dev
  libgtksourceview-5-dev libxml2-dev libgeos-dev libgmp-dev libjson-glib-dev libmd4c-dev libxml2-utils
  libisal-dev libgif-dev libarchive-dev
  libuchardet-dev librsvg2-common adwaita-icon-theme fonts-noto-core fonts-cantarell
  gdal-bin'

packages_to_test='clang-format clang-tidy-22 xvfb xauth xdotool imagemagick poppler-utils dbus
  at-spi2-core python3 python3-gi gir1.2-atspi-2.0 locales shellcheck flake8 git jq fonts-noto-cjk
  librsvg2-bin libglib2.0-bin weston libclang-rt-22-dev cups-filters-core-drivers chromium
  chromium-driver python3-selenium eslint node-typescript'

packages_to_test_packages='appstream desktop-file-utils shared-mime-info mandoc lintian'

packages_to_package='build-essential debhelper'

is_installed() {
  [ "$(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null |
    grep -cx installed)" -gt 0 ]
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

can_build() {
  command -v meson && command -v ninja && command -v cc && command -v msgfmt &&
    pkg-config --exists gtk4 libadwaita-1 gtksourceview-5 libxml-2.0 geos gmp json-glib-1.0 md4c \
      libisal libarchive uchardet
} >/dev/null 2>&1

# Without apt nothing is installed, and the build goes ahead if it can.
list_packages() {
  echo "This is not Debian or one of its family, so nothing is installed for you." >&2
  echo "Sandtable needs your distribution's equivalents of these packages:" >&2
  printf '  %s\n' "$@" >&2
  can_build || return 1
}

install_packages() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    list_packages "$@"
    return
  fi
  for package; do
    shift
    is_installed "$package" || set -- "$@" "$package"
  done
  [ $# -gt 0 ] || return 0
  if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then
    echo "Some packages are missing, and there is no sudo. As root, run:" >&2
    echo "  apt-get update && apt-get install $*" >&2
    return 1
  fi
  echo "Installing the missing packages: $*" >&2
  # One unreachable source fails the update, though the others may have all that is needed.
  as_root apt-get update -qq >&2 || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --yes --no-install-recommends "$@" >&2
}
