/* Folds characters to the ASCII that a person would take them for. */
#include "text.h"

#include "serpentine/core/memory.h"
#include "serpentine/core/utf8.h"

#include <string.h>

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };

typedef struct {
    uint32_t first;
    uint32_t last;
    const char *plain;
} Fold;

/* In order of code. */
static const Fold folds[] = {
    {0x0009, 0x0009, " "},   /* tab */
    {0x000B, 0x000C, "\n"},  /* a word processor's line and page breaks */
    {0x001A, 0x001A, ""},    /* the end-of-file mark of DOS */
    {0x0085, 0x0085, "\n"},  /* next line */
    {0x00A0, 0x00A0, " "},   /* no-break space */
    {0x00AD, 0x00AD, ""},    /* soft hyphen */
    {0x2000, 0x200A, " "},   /* spaces of set widths */
    {0x200B, 0x200F, ""},    /* zero-width spaces, joiners and direction marks */
    {0x2010, 0x2015, "-"},   /* hyphens and dashes */
    {0x2018, 0x2019, "'"},   /* curly quotes */
    {0x201C, 0x201D, "\""},  /* and double ones */
    {0x2026, 0x2026, "..."}, /* what a word processor makes of three dots */
    {0x202A, 0x202A, ""},    /* left-to-right embedding */
    {0x202C, 0x202C, ""},    /* and its end */
    {0x202F, 0x202F, " "},   /* narrow no-break space */
    {0x205F, 0x205F, " "},   /* mathematical space */
    {0x2060, 0x2064, ""},    /* word joiner and invisible operators */
    {0x2212, 0x2212, "-"},   /* minus sign */
    {0x2217, 0x2217, "*"},   /* asterisk operator */
    {0x2500, 0x2501, "-"},   /* box-drawing rules */
    {0x2502, 0x2503, "|"},   /* and margins */
    {0x3000, 0x3000, " "},   /* ideographic space */
    {0x3001, 0x3001, ","},   /* ideographic comma */
    {0xFE0E, 0xFE0F, ""},    /* variation selectors, which chat programs add to '*' and '#' */
    {0xFEFF, 0xFEFF, ""},    /* zero-width no-break space */
};

static bool is_full_width(uint32_t code)
{
    return code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST;
}

/* NULL when the character stays as it is. */
static const char *find_fold(uint32_t code)
{
    for (size_t i = 0; i < COUNT_OF(folds) && code >= folds[i].first; i++) {
        if (code <= folds[i].last) {
            return folds[i].plain;
        }
    }
    return NULL;
}

size_t fold_length(uint32_t code, size_t shown_length)
{
    if (is_full_width(code)) {
        return 1;
    }
    const char *plain = find_fold(code);
    return plain == NULL ? shown_length : strlen(plain);
}

static bool is_already_plain(const char *shown, size_t length)
{
    unsigned char others = 0;
    for (size_t at = 0; at < length; at++) {
        const unsigned char byte = (unsigned char)shown[at];
        others |= (unsigned char)((byte & 0x80U) | ((byte < ' ') & (byte != '\n')));
    }
    return others == 0;
}

void fold_text(Buffer *text)
{
    char *data = text->data;
    if (is_already_plain(data, text->length)) {
        return;
    }
    size_t length = 0;
    for (size_t at = 0; at < text->length;) {
        uint32_t code = (unsigned char)data[at];
        if (code >= ' ' && code < 0x80) {
            data[length++] = data[at++];
            continue;
        }
        const size_t size = utf8_decode(data + at, text->length - at, &code);
        const char narrow = (char)(code - FULL_WIDTH_FIRST + '!');
        const char *folded = is_full_width(code) ? &narrow : find_fold(code);
        const size_t folded_length = fold_length(code, size);
        memmove(data + length, folded == NULL ? data + at : folded, folded_length);
        length += folded_length;
        at += size;
    }
    buffer_set_length(text, length);
}
