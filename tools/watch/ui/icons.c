// Small pictures, drawn as runs of pixels so that they need no image.
#include "tools/watch/ui/ui.h"

#include <string.h>

// Rows of one length, each ended by a space.
static const char *const pictures[] = {
    [ICON_PLAY] = "#....... ###..... #####... #######. ######## #######. #####... ###..... "
                  "#....... ",
    [ICON_PAUSE] = "###..### ###..### ###..### ###..### ###..### ###..### ###..### ###..### "
                   "###..### ",
    [ICON_FRAME] = "#......## ##.....## ###....## ####...## #####..## ####...## ###....## "
                   "##.....## #......## ",
    [ICON_INTO] = "...#... ...#... ...#... ####### .#####. ..###.. ...#... ....... ..###.. "
                  "..###.. ",
    [ICON_OVER] = "...####.... ..#....#... .#......#.. #.....##### #......###. ........#.. "
                  "........... ...###..... ...###..... ",
    [ICON_OUT] = "...#... ..###.. .#####. ####### ...#... ...#... ...#... ....... ..###.. ..###.. ",
    [ICON_SLOWER] = "####### ",
    [ICON_FASTER] = "...#... ...#... ...#... ####### ...#... ...#... ...#... ",
    [ICON_RESTART] = "##.....#. ##...###. ##.#####. ########. ##.#####. ##...###. ##.....#. ",
    [ICON_TARGET] = "....#.... ..#####.. .#..#..#. .#.....#. ###.#.### .#.....#. .#..#..#. "
                    "..#####.. ....#.... ",
    [ICON_GRID] = "######### #...##### #...##### #...##### ######### #####...# #####...# "
                  "#####...# ######### ",
    [ICON_FLAG] = "#####... ######## ######## ######## ######## #...#### #....... #....... "
                  "#....... ",
    [ICON_DOT] = "..####.. .######. ######## ######## ######## ######## .######. ..####.. ",
    [ICON_RING] = "..####.. .#....#. #......# #......# #......# #......# .#....#. ..####.. ",
    [ICON_PIN] = ".#####. ..###.. ..###.. ..###.. .#####. ####### ...#... ...#... ...#... ",
    [ICON_FOLDED] = "#... ##.. ###. #### ###. ##.. #... ",
    [ICON_UNFOLDED] = "####### .#####. ..###.. ...#... ",
    [ICON_TICK] = ".......## ......##. .....##.. ##..##... .####.... ..##..... ",
    [ICON_CROSS] = "##...## .##.##. ..###.. ..###.. .##.##. ##...## ",
    [ICON_ARROW] = ".....#... .....##.. ########. ######### ########. .....##.. .....#... ",
};

void ui_icon(Ui *ui, Rect area, Color color, Icon icon) {
    const char *picture = pictures[icon];
    if (!picture) {
        return;
    }
    int32_t stride = (int32_t)strcspn(picture, " ") + 1;
    int32_t length = (int32_t)strlen(picture);
    Point size = {stride - 1, length / stride};
    if (size.x > area.width || size.y > area.height) {
        return;
    }
    Point corner = {area.x + (area.width - size.x) / 2, area.y + (area.height - size.y) / 2};
    for (int32_t i = 0; i < length; i++) {
        int32_t run = (int32_t)strspn(picture + i, "#");
        draw_box(&ui->draws, (Rect){corner.x + i % stride, corner.y + i / stride, run, 1}, color);
        i += run;
    }
}
