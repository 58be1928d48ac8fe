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
cure() { plot "$1" survey --flights 200000 --max-ticks 20000 --set "$2"; }
cure cure-three-bytes.png docking_point=24
cure cure-one-constant.png docking_point=22
cure cure-four-constants.png min_facing=17,speed_cap=39,docking_point=20,direction_shift=10
cure cure-all-pokes.png min_approach=34,min_facing=8,sights=7,dead_zone=9,well_ahead=11,well_behind=2,brake_from=33,speed_cap=40,docking_point=24
cure cure-all-constants.png min_facing=1,sights=12,min_level=34,dead_zone=5,well_ahead=12,well_behind=20,brake_from=21,speed_cap=40,full_roll_stick=62,docking_point=26,crawl_speed=4,direction_shift=10
cure cure-go-round.png min_approach=34,min_facing=19,sights=3,well_ahead=15,brake_from=4,speed_cap=40,full_roll_stick=65,docking_point=10,crawl_speed=2,direction_shift=10,avoid_station=1
plot sweep.png survey --flights 10000 --max-ticks 20000 --vary docking_point=4..40
