#!/bin/sh
# Redraws the manual's pictures. Needs dockit and ace_newtonian on PATH, and ImageMagick to cut each picture to a few colours.
set -eu
cd "$(dirname "$0")"

plot() {
    file=$1
    shift
    dockit "$@" --plot "$file" >/dev/null
    convert "$file" +dither -colors 250 -strip "PNG8:$file"
}

plot zone.png zone
plot zone-nes.png zone --game nes
plot flight-approach.png fly approach
plot flight-behind.png fly behind
plot crash-maps.png survey --flights 300000 --max-ticks 20000 --pilot classic,ace

dockit render front --tick 100 --why --size 900x480 -o docking.gif
dockit render slot-edge --tick 1065 --view outside --why --size 1100x620 -o cockpit-outside.png

ace_newtonian | awk -f flip-and-burn.awk >flip-and-burn.svg
