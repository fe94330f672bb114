#!/bin/sh
# Usage: on-desktop.sh [--screen WxH] COMMAND...
# Runs a command on a display, a session bus and a home folder of its own.
set -eu

screen=1360x860
if [ "$1" = --screen ]; then
  screen=$2
  shift 2
fi
HOME=$(mktemp -d)
mkdir -m 700 "$HOME/run"
mkfifo "$HOME/display"
# The server picks its own number, as xvfb-run's guess can clash when tests run at once. Without
# -noreset it turns clients away for a moment whenever the last one leaves.
Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 "${screen}x24" -fbdir "$HOME" \
  3>"$HOME/display" >"$HOME/log" 2>&1 &
server=$!
trap 'kill "$server"; wait; rm -rf "$HOME"' EXIT
read -r number <"$HOME/display"

unset WAYLAND_DISPLAY XAUTHORITY XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME \
  AT_SPI_BUS_ADDRESS GTK_A11Y
export HOME DISPLAY=":$number" XDG_RUNTIME_DIR="$HOME/run" GDK_BACKEND=x11 GSK_RENDERER=cairo \
  GDK_DISABLE=gl,vulkan GSETTINGS_BACKEND=memory GIO_USE_VFS=local GTK_USE_PORTAL=0
# Later versions complain of the old way to say so.
if pkg-config --max-version=4.15 gtk4; then export GDK_DEBUG=gl-disable; fi
# The bus and its services chatter, so only the command keeps the two outputs.
# shellcheck disable=SC2016
env -u G_DEBUG dbus-run-session -- sh -c 'exec "$@" >&5 2>&6' sh "$@" 5>&1 6>&2 >>"$HOME/log" 2>&1
