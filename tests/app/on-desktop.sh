#!/bin/sh
# Usage: on-desktop.sh [--screen WxH] COMMAND...
# Runs a command on a display, a session bus and a home folder of its own.
set -eu

screen=1360x860
if [ "$1" = --screen ]; then
  screen=$2
  shift 2
fi
status=0
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
mkdir -m 700 "$HOME/run"
unset WAYLAND_DISPLAY XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME AT_SPI_BUS_ADDRESS GTK_A11Y
export HOME XDG_RUNTIME_DIR="$HOME/run" GDK_BACKEND=x11 GSK_RENDERER=cairo GDK_DEBUG=gl-disable \
  GSETTINGS_BACKEND=memory GIO_USE_VFS=local GTK_USE_PORTAL=0
# The bus and its services chatter, so only the command keeps the two outputs.
# shellcheck disable=SC2016
xvfb-run -a -s "-screen 0 ${screen}x24 -fbdir $HOME" env -u G_DEBUG dbus-run-session -- \
  sh -c 'exec "$@" >&5 2>&6' sh "$@" 5>&1 6>&2 >"$HOME/log" 2>&1 || status=$?
[ "$status" -eq 0 ] || grep -v '^dbus-daemon' "$HOME/log" >&2 || true
exit "$status"
