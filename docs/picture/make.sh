#!/bin/sh
# Makes replay.png: the page of cave.in at its sixth frame, as Chromium draws it.
set -eu
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cargo run --quiet -p gridfall -- replay mineral cave.in --lang en --html "$scratch/page.html"

set -- --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --user-data-dir="$scratch/profile"
if [ "$(id -u)" = 0 ]; then
    set -- "$@" --no-sandbox
fi
"${GRIDFALL_BROWSER:-chromium}" "$@" --hide-scrollbars --window-size=900,620 \
    --force-device-scale-factor=1.5 --screenshot="$PWD/replay.png" "file://$scratch/page.html#6"
