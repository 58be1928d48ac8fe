# Draws the flight that examples/ace_newtonian prints: ace_newtonian | awk -f flip-and-burn.awk > flip-and-burn.svg
function across(z) { return 850 - z / 4.6 }
function down(x) { return 300 - x / 4.6 }
function label(x, y, words) { printf "<text x='%.0f' y='%.0f'>%s</text>\n", x, y, words }

BEGIN {
    print "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 45 920 335' font-family='sans-serif' font-size='14' fill='#dde' text-anchor='middle'>"
    print "<rect width='920' height='380' fill='#10131c'/>"
    printf "<circle cx='%.0f' cy='%.0f' r='%.0f' fill='#3a3f4c'/>\n", across(2300), down(750), 300 / 4.6
    printf "<circle cx='%.0f' cy='%.0f' r='%.0f' fill='#2c4a6e'/>\n", across(0), down(0), 200 / 4.6
    printf "<rect x='%.0f' y='%.0f' width='16' height='12' fill='#10131c'/>\n", across(204), down(0) - 6
    label(across(2300), down(750) + 5, "moon")
    label(across(0) + 8, down(0) + 5, "port")
    print "<text x='20' y='360' text-anchor='start' fill='#99a'>The ship is drawn every two seconds, far larger than life.</text>"
}

NF == 8 && NR > 1 {
    x = across($3); y = down($2)
    printf "<g transform='translate(%.1f %.1f) rotate(%.0f)'>", x, y, atan2(-$4, -$5) * 57.296
    if ($6 > 0.2) printf "<path d='M-6 -2.5L%.0f 0L-6 2.5Z' fill='#fa3'/>", -6 - 14 * $6
    print "<path d='M8 0L-6 -5L-6 5Z' stroke='#10131c'/></g>"

    if ($1 == 6) label(x, y + 38, "1. Burn")
    if ($8 == "brake" && !flipped++) label(x + 20, y + 48, "2. Flip")
    if ($8 == "brake" && $6 > 0.5 && ++burning == 3) label(x, y + 42, "3. Brake on the main engine")
    if ($8 == "enter" && !entered++) label(x + 20, y - 60, "4. Turn back and enter")
}

END { print "</svg>" }
