#include "script/commands/builtin.h"

extern const Family number_family;
extern const Family list_family;
extern const Family new_list_family;
extern const Family dict_family;
extern const Family text_family;
extern const Family game_family;
extern const Family actor_family;
extern const Family body_family;
extern const Family look_family;
extern const Family tween_family;
extern const Family movement_family;
extern const Family motion_family;
extern const Family map_family;
extern const Family cell_family;
extern const Family camera_family;
extern const Family message_family;
extern const Family window_family;
extern const Family picture_family;
extern const Family measure_family;
extern const Family effect_family;
extern const Family sound_family;
extern const Family button_family;
extern const Family save_family;
extern const Family language_family;

// In the order of the reference.
const Family *const builtin_families[] = {
    &number_family,   &list_family,   &new_list_family, &dict_family,     &text_family,
    &game_family,     &actor_family,  &body_family,     &look_family,     &tween_family,
    &movement_family, &motion_family, &map_family,      &cell_family,     &camera_family,
    &message_family,  &window_family, &picture_family,  &measure_family,  &effect_family,
    &sound_family,    &button_family, &save_family,     &language_family, NULL,
};
