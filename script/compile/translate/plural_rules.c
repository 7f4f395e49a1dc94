// The plural rules of the languages that Wolfling knows, with the forms in gettext's usual order.
#include "script/compile/translate/catalogs.h"

#include "script/content/language_codes.h"

#include <string.h>

#define FEW "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20)"

static const struct {
    const char *codes;
    PluralRule rule;
} families[] = {
    {"id ja ko ms th vi zh", {1, "0"}},
    {"bg ca da de el en eo es et eu fi gl he hu it nb nl nn pt sv tr", {2, "(n != 1)"}},
    {"fa fil fr hi pt_BR", {2, "(n > 1)"}},
    {"be bs hr ru sr uk", {3, "(n%10==1 && n%100!=11 ? 0 : " FEW " ? 1 : 2)"}},
    {"pl", {3, "(n==1 ? 0 : " FEW " ? 1 : 2)"}},
    {"cs sk", {3, "(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2)"}},
    {"lt", {3, "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2)"}},
    {"lv", {3, "(n%10==1 && n%100!=11 ? 0 : n!=0 ? 1 : 2)"}},
    {"ro", {3, "(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2)"}},
    {"sl", {4, "(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3)"}},
    {"ar", {6, "(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5)"}},
};

PluralRule language_plurals(const char *code) {
    Arena arena = {0};
    NameTable codes = {0};
    ARRAY(PluralRule) rules = {0};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        for (const char *at = families[i].codes; *at; at += strspn(at, " ")) {
            size_t length = strcspn(at, " ");
            name_table_add(&codes, &arena, arena_slice(&arena, at, length));
            ARRAY_PUSH_IN(&arena, &rules, families[i].rule);
            at += length;
        }
    }
    int32_t nearest = language_nearest(&codes, code);
    PluralRule rule = nearest == NOT_FOUND ? (PluralRule){0} : rules.items[nearest];
    arena_free(&arena);
    return rule;
}
