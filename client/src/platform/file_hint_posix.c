// The C library has no Unicode normalisation. A letter that is followed by combining marks
// therefore matches any one non-ASCII character, which could be its precomposed form.
#include "platform/file_hint_posix.h"

#include "protocol/support/path_hint.h"

#include <locale.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>
#include <wctype.h>

// A character and the combining marks after it.
typedef struct grapheme {
    wchar_t base; // 0 at the end of the name
    const char *marks;
    size_t marks_size;
} grapheme;

// The marks of canonical decompositions in European scripts, Hangul and kana.
static bool is_combining_mark(wchar_t character)
{
    return (character >= 0x300 && character <= 0x36F) ||
           (character >= 0x1160 && character <= 0x11FF) || character == 0x3099 ||
           character == 0x309A;
}

// Returns the character's size in bytes. A byte that is invalid in the locale is decoded as its own
// value.
static size_t decode_character(const char *text, wchar_t *character)
{
    mbstate_t state;
    memset(&state, 0, sizeof state);
    size_t available = strlen(text) + 1;
    size_t size = mbrtowc(character, text, available, &state);
    if (size <= available)
        return size;
    *character = (unsigned char)*text;
    return 1;
}

static grapheme read_grapheme(const char **text)
{
    grapheme result = {0};
    *text += decode_character(*text, &result.base);
    result.marks = *text;
    for (;;) {
        wchar_t mark = 0;
        size_t size = decode_character(*text, &mark);
        if (!is_combining_mark(mark))
            return result;
        *text += size;
        result.marks_size += size;
    }
}

static bool may_be_composition(grapheme composed, grapheme decomposed)
{
    return composed.base > 0x7F && composed.marks_size < decomposed.marks_size;
}

static unsigned compare_names(const void *user_data, const char *requested, const char *existing)
{
    (void)user_data;
    unsigned differences = 0;
    while (*requested || *existing) {
        grapheme first = read_grapheme(&requested);
        grapheme second = read_grapheme(&existing);
        if (may_be_composition(first, second) || may_be_composition(second, first))
            differences |= PATH_DIFFERS_IN_NORMALIZATION;
        else if (towupper((wint_t)first.base) != towupper((wint_t)second.base) ||
                 first.marks_size != second.marks_size ||
                 memcmp(first.marks, second.marks, first.marks_size) != 0)
            return 0;
        if (!iswupper((wint_t)first.base) != !iswupper((wint_t)second.base))
            differences |= PATH_DIFFERS_IN_CASE;
    }
    return differences;
}

static bool may_read(const void *user_data, const char *path)
{
    (void)user_data;
    return access(path, R_OK) == 0;
}

void voltex__file_append_hint(const char *path, error_info *error)
{
    const path_hint_rules rules = {
        .compare_names = compare_names, .may_read = may_read, .separator = '/'};
    // uselocale() affects only this thread. A null locale changes nothing.
    locale_t utf8_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t previous_locale = uselocale(utf8_locale);
    voltex__path_hint_append(path, &rules, error);
    uselocale(previous_locale);
    if (utf8_locale)
        freelocale(utf8_locale);
}
