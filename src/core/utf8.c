#include "serpentine/core/utf8.h"

#include "serpentine/core/memory.h"

#include <string.h>

typedef struct {
    uint32_t first;
    uint32_t last;
} CodeRange;

/* Controls, and characters that take no room or reorder the text around them. */
static const CodeRange invisible[] = {
    {0x00, 0x1F},     {0x7F, 0x9F},     {0xAD, 0xAD},     {0x061C, 0x061C}, {0x200B, 0x200F},
    {0x2028, 0x202E}, {0x2060, 0x206F}, {0xFEFF, 0xFEFF}, {0xFFF9, 0xFFFB}, {0xFFFE, 0xFFFF},
};

static const CodeRange double_width[] = {
    {0x1100, 0x115F}, {0x2E80, 0xA4CF}, {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},   {0xFE30, 0xFE6F},
    {0xFF00, 0xFF60}, {0xFFE0, 0xFFE6}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD},
};

static bool is_among(uint32_t code, const CodeRange *ranges, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (code >= ranges[i].first && code <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

bool utf8_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80;
}

static size_t announced_length(unsigned char lead)
{
    if (lead < 0x80) {
        return 1;
    }
    if (lead < 0xC2 || lead > 0xF4) {
        return 0;
    }
    return 2U + (lead >= 0xE0) + (lead >= 0xF0);
}

size_t utf8_decode(const char *text, size_t length, uint32_t *code)
{
    static const uint32_t lead_mask[] = {0, 0x7F, 0x1F, 0x0F, 0x07};
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};

    const size_t size = length == 0 ? 0 : announced_length((unsigned char)text[0]);
    if (size == 0 || size > length) {
        return 0;
    }
    uint32_t value = (unsigned char)text[0] & lead_mask[size];
    for (size_t i = 1; i < size; i++) {
        if (!utf8_is_continuation(text[i])) {
            return 0;
        }
        value = value << 6U | ((unsigned char)text[i] & 0x3FU);
    }
    const bool is_surrogate = value >= 0xD800 && value <= 0xDFFF;
    if (value < least[size] || value > 0x10FFFF || is_surrogate) {
        return 0;
    }
    *code = value;
    return size;
}

void utf8_encode(Buffer *out, uint32_t code)
{
    static const uint32_t lead_bits[] = {0x00, 0xC0, 0xE0, 0xF0};

    uint32_t following = 0U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    buffer_add_char(out, (char)(lead_bits[following] | code >> (6 * following)));
    while (following-- > 0) {
        buffer_add_char(out, (char)(0x80U | (code >> (6 * following) & 0x3FU)));
    }
}

void utf8_trim_partial(char *text)
{
    const size_t length = strlen(text);
    size_t lead = length;
    while (lead > 0 && utf8_is_continuation(text[lead - 1])) {
        lead--;
    }
    if (lead > 0 && announced_length((unsigned char)text[lead - 1]) > length - lead + 1) {
        text[lead - 1] = '\0';
    }
}

static void add_escape(Buffer *out, uint32_t code)
{
    switch (code) {
    case '\t':
        buffer_add(out, "\\t");
        break;
    case '\n':
        buffer_add(out, "\\n");
        break;
    case '\r':
        buffer_add(out, "\\r");
        break;
    default:
        buffer_printf(out, code < 0x80 ? "\\x%02x" : "\\u%04x", code);
    }
}

void utf8_add_visible(Buffer *out, const char *text, size_t length)
{
    for (size_t at = 0; at < length;) {
        uint32_t code = 0;
        const size_t size = utf8_decode(text + at, length - at, &code);
        if (size == 0) {
            buffer_printf(out, "\\x%02x", (unsigned char)text[at++]);
        } else if (is_among(code, invisible, COUNT_OF(invisible))) {
            add_escape(out, code);
        } else {
            buffer_add_bytes(out, text + at, size);
        }
        at += size;
    }
}

char *utf8_visible_copy(const char *text)
{
    Buffer visible = {0};
    utf8_add_visible(&visible, text, strlen(text));
    return buffer_take(&visible);
}

size_t utf8_columns(const char *text, size_t length)
{
    size_t columns = 0;
    for (size_t at = 0; at < length;) {
        uint32_t code = 0;
        const size_t size = utf8_decode(text + at, length - at, &code);
        columns += is_among(code, double_width, COUNT_OF(double_width)) ? 2 : 1;
        at += size == 0 ? 1 : size;
    }
    return columns;
}
