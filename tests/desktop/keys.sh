#!/bin/sh
# Usage: xvfb-run keys.sh DOCKIT
# Flies `dockit play` by its keys, and follows the flight in the window's title.
set -eu
dockit=$1
cd "$(mktemp -d)"
# The D-Bus library, which SDL loads, keeps a block at exit that a sanitized build would report.
export ASAN_OPTIONS=detect_leaks=0
# Xvfb has no GPU, and this way no graphics driver is loaded.
SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 "$dockit" play behind --size 800x520 &
player=$!
trap 'kill $player 2>/dev/null || true; rm -r "$PWD"' EXIT

eventually() {
    for _ in $(seq 300); do
        if "$@"; then return; fi
        sleep 0.1
    done
    echo "never true: $*; the title is: $(xdotool getwindowname "${window:-}")" >&2
    exit 1
}
find_window() { window=$(xdotool search --onlyvisible --name '^dockit - '); }
title_has() { xdotool getwindowname "$window" | grep -q "$1"; }
press() {
    expected=$1
    shift
    xdotool key "$@"
    eventually title_has "$expected"
}
warp="equal equal equal equal equal equal equal"

eventually find_window
xdotool windowfocus --sync "$window"
press 'crashed: .*back of the station' 2 3 4 5 i $warp
press 'paused at the start$' Home
press 'paused after tick 1$' n n n b
press 'by hand' 1 p

# A steering key ends a pause, so the title tells when the game has seen it.
for key in comma space Up; do
    press 'paused' k
    press 'by hand, in the safe zone$' $key
done
# On a German keyboard the key in the place of "/", which is X's number 61, has "-" on it.
setxkbmap de
press 'paused' k
press 'by hand, in the safe zone$' 61
setxkbmap us
press 'docking computer' c
press 'ace,' a
press 'docked' $warp
xdotool key w
eventually test -f flight-1.json
for key in cancel roll_left faster slower dive dock '"ace"'; do grep -q "$key" flight-1.json; done

# The saved flight ends on the very tick that the window's did, and a second save leaves the first alone.
result=$("$dockit" fly --json flight-1.json)
echo "$result" | grep -q '"outcome": *"docked"'
ticks=$(echo "$result" | sed 's/.*"ticks": *\([0-9]*\).*/\1/')
press "paused after tick $(echo $((ticks - 1)) | sed -E 's/([0-9])([0-9]{3})$/\1,\2/')\$" b
press 'ace, in the safe zone$' r w
eventually test -f flight-2.json

# Esc closes the help, then the notice of the save if it is still there, and then quits.
press 'paused at the start$' h Escape Home
xdotool key Escape Escape
wait $player
