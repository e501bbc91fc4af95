/* From the bytes of a file in any usual encoding to UTF-8 with '\n' line ends. */
#include "text.h"

#include "serpentine/core/memory.h"
#include "serpentine/core/utf8.h"

#include <string.h>

enum { SNIFFED_BYTES = 4096, BYTE_ORDER_MARK = 0xFEFF, REPLACEMENT_CHARACTER = 0xFFFD };

typedef enum { BYTES, UTF16_LITTLE, UTF16_BIG } Encoding;

typedef struct {
    const unsigned char *bytes;
    size_t length;
    size_t at;
    Encoding encoding;
} Decoder;

static bool starts_with(const Buffer *bytes, const char *prefix)
{
    return strncmp(buffer_text(bytes), prefix, strlen(prefix)) == 0;
}

static size_t sniffed_length(const Buffer *bytes)
{
    return bytes->length < SNIFFED_BYTES ? bytes->length : SNIFFED_BYTES;
}

/* Without a byte order mark, UTF-16 shows by the zero half of each ASCII character. */
static Encoding detect_encoding(const Buffer *bytes)
{
    if (starts_with(bytes, "\xFF\xFE")) {
        return UTF16_LITTLE;
    }
    if (starts_with(bytes, "\xFE\xFF")) {
        return UTF16_BIG;
    }
    const size_t units = sniffed_length(bytes) / 2;
    size_t zeros[2] = {0};
    for (size_t at = 0; at < 2 * units; at++) {
        zeros[at % 2] += bytes->data[at] == '\0';
    }
    if (zeros[1] > units / 2) {
        return UTF16_LITTLE;
    }
    return zeros[0] > units / 2 ? UTF16_BIG : BYTES;
}

static uint32_t peek_unit(const Decoder *decoder)
{
    const unsigned char *pair = decoder->bytes + decoder->at;
    const size_t high = decoder->encoding == UTF16_LITTLE ? 1 : 0;
    return (uint32_t)pair[high] << 8U | pair[1 - high];
}

static uint32_t next_utf16(Decoder *decoder)
{
    if (decoder->length - decoder->at < 2) {
        const uint32_t odd_byte = decoder->bytes[decoder->at++];
        return odd_byte == '\n' ? odd_byte : REPLACEMENT_CHARACTER;
    }
    const uint32_t unit = peek_unit(decoder);
    decoder->at += 2;
    if (unit < 0xD800 || unit > 0xDFFF) {
        return unit;
    }
    const uint32_t low = decoder->length - decoder->at < 2 ? 0 : peek_unit(decoder);
    if (unit > 0xDBFF || low < 0xDC00 || low > 0xDFFF) {
        return REPLACEMENT_CHARACTER;
    }
    decoder->at += 2;
    return 0x10000 + ((unit - 0xD800) << 10U) + (low - 0xDC00);
}

/* A byte that is not UTF-8 is taken for Latin-1. */
static uint32_t next_code(Decoder *decoder)
{
    if (decoder->encoding != BYTES) {
        return next_utf16(decoder);
    }
    uint32_t code = decoder->bytes[decoder->at];
    const char *text = (const char *)decoder->bytes + decoder->at;
    const size_t size = code < 0x80 ? 1 : utf8_decode(text, decoder->length - decoder->at, &code);
    decoder->at += size == 0 ? 1 : size;
    return code;
}

static bool is_line_end(uint32_t code)
{
    return code == '\r' || code == '\n' || code == 0x2028 || code == 0x2029;
}

static void recode(const Buffer *bytes, Encoding encoding, Buffer *out)
{
    Decoder decoder = {(const unsigned char *)bytes->data, bytes->length, 0, encoding};
    /* No byte becomes more than two, but for a stray one at the end of UTF-16. */
    buffer_reserve(out, 2 * bytes->length + 1);
    for (uint32_t previous = 0; decoder.at < decoder.length;) {
        const bool is_first = decoder.at == 0;
        const uint32_t code = next_code(&decoder);
        if (is_line_end(code)) {
            out->data[out->length] = '\n';
            out->length += code != '\n' || previous != '\r';
        } else if (code < 0x80) {
            out->data[out->length++] = (char)code;
        } else if (!is_first || code != BYTE_ORDER_MARK) {
            utf8_encode(out, code);
        }
        previous = code;
    }
    buffer_set_length(out, out->length);
}

/* No early exit, so that the compiler can check many bytes at a time. */
static bool is_plain_ascii(const Buffer *bytes)
{
    unsigned char others = 0;
    for (size_t at = 0; at < bytes->length; at++) {
        const unsigned char byte = (unsigned char)bytes->data[at];
        others |= (unsigned char)((byte & 0x80U) | (byte == '\r'));
    }
    return others == 0;
}

static bool has_binary_signature(const Buffer *bytes)
{
    static const char *const signatures[] = {
        "\x89PNG",  "\xFF\xD8\xFF", "GIF87a",   "GIF89a",   "%PDF-",   "PK\x03\x04",
        "\x1F\x8B", "7z\xBC\xAF",   "Rar!\x1A", "\3757zXZ", "\177ELF",
    };
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        if (starts_with(bytes, signatures[i])) {
            return true;
        }
    }
    return false;
}

/* Terminal escapes and bells turn up in pasted text; the other low controls do not. */
static bool looks_binary(const Buffer *text)
{
    const size_t length = sniffed_length(text);
    size_t controls = 0;
    for (size_t at = 0; at < length; at++) {
        const unsigned char byte = (unsigned char)text->data[at];
        controls += byte < '\a' || (byte > '\r' && byte < ' ' && byte != '\033');
    }
    return controls >= 4 && controls > length / 25;
}

static const char *name_recoding(const Buffer *bytes, Encoding encoding)
{
    if (encoding != BYTES) {
        return "UTF-16";
    }
    if (starts_with(bytes, "\xEF\xBB\xBF")) {
        return "a byte order mark";
    }
    return strchr(bytes->data, '\r') != NULL ? "carriage returns" : "characters beyond ASCII";
}

bool decode_bytes(Buffer *bytes, const char **recoded, Diagnostic *error)
{
    const bool is_known_binary = has_binary_signature(bytes);
    const Encoding encoding = detect_encoding(bytes);
    if (!is_known_binary && (encoding != BYTES || !is_plain_ascii(bytes))) {
        Buffer text = {0};
        recode(bytes, encoding, &text);
        if (text.length != bytes->length || memcmp(text.data, bytes->data, text.length) != 0) {
            *recoded = name_recoding(bytes, encoding);
        }
        buffer_free(bytes);
        *bytes = text;
    }
    if (is_known_binary || looks_binary(bytes)) {
        diagnose(error, NOWHERE, "this is not a text file");
        return diagnostic_hint(error, "a scenario is plain text; unpack an archive first");
    }
    const size_t before_nul = strlen(buffer_text(bytes));
    if (before_nul != bytes->length) {
        size_t line = 1;
        for (size_t at = 0; at < before_nul; at++) {
            line += bytes->data[at] == '\n';
        }
        diagnose(error, NOWHERE, "this is not a text file: line %zu has a NUL character", line);
        return diagnostic_hint(error, "if it is meant to be text, save it again as UTF-8");
    }
    return true;
}
