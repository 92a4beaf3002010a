#include "view/stage/theme.h"

#include "base/language.h"
#include "base/text.h"

const Theme themes[] = {
    {"desert", TR_LATER("Desert"), {0xd991a3, 0xdba373, 0x8a7390}, &look_desert},
    {"snow", TR_LATER("Snow"), {0x6fb2ee, 0xe9f1fb, 0x5d6b85}, &look_snow},
    {"night", TR_LATER("City by night"), {0x1d1850, 0x33365a, 0xffd27a}, &look_night},
    {"moon", TR_LATER("Moon"), {0x04050c, 0x8d8c92, 0xf0f0ec}, &look_moon},
    {"vector", TR_LATER("Vector"), {0x010302, 0x02100a, 0x48e024}, &look_vector},
};
const int theme_count = COUNT(themes);

const Theme *theme_find(const char *name) {
    for (int i = 0; i < theme_count && name[0]; i++)
        if (text_same(name, themes[i].name))
            return &themes[i];
    return &themes[0];
}
