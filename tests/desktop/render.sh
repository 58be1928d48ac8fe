#!/bin/sh
# Usage: render.sh DOCKIT
# Checks `dockit render`, and `dockit play`'s refusal, with no display.
set -eu
dockit=$1
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR SDL_VIDEODRIVER

refuses() {
    cause=$1
    shift
    status=0
    "$dockit" "$@" 2>message || status=$?
    [ $status = 2 ] && grep -q -e "$cause" message || { echo "$*: status $status, $(cat message)" >&2; exit 1; }
}

for view in front rear left right outside; do "$dockit" render side --tick 50 --view $view -o $view.png; done
[ "$(cksum ./*.png | cut -d' ' -f1 | sort -u | wc -l)" = 5 ]
head -c 4 front.png | grep -q PNG
"$dockit" render behind --tick end --view outside --zoom path --why -o why.SVG
grep -q '<svg' why.SVG
"$dockit" render front --until 20 --size 320x240 -o film.gif
head -c 6 film.gif | grep -q GIF89a

before=$(cksum front.png)
refuses 'lasts only' render behind --tick 99999 -o front.png
refuses 'outside' render --view outsid -o front.png
refuses 'WIDTHxHEIGHT' render --size 640 -o front.png
refuses 'for a .gif' render --warp 2 -o front.png
[ "$(cksum front.png)" = "$before" ]
refuses '.png, .svg or .gif' render -o picture.jpg
[ ! -e picture.jpg ]
export ASAN_OPTIONS=detect_leaks=0  # As in keys.sh.
refuses 'cannot show a window' play
