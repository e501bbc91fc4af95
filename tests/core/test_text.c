#include "serpentine/core/json.h"
#include "serpentine/core/utf8.h"
#include "serpentine/core/words.h"
#include "support/testing.h"

TEST(numbers_are_grouped_and_nouns_agree)
{
    assert_string_equal(grouped(999).text, "999");
    assert_string_equal(grouped(2000000).text, "2,000,000");
    assert_string_equal(counted(1, "throw").text, "1 throw");
    assert_string_equal(counted(0, "throw").text, "0 throws");
}

TEST(a_message_is_never_cut_inside_a_character)
{
    char text[4];
    format_into(text, sizeof text, "a%s", "→");
    assert_string_equal(text, "a");
}

TEST(only_well_formed_utf8_decodes)
{
    uint32_t code = 0;
    assert_int_equal(utf8_decode("→", 3, &code), 3);
    assert_int_equal(code, 0x2192);
    assert_int_equal(utf8_decode("→", 2, &code), 0);
    assert_int_equal(utf8_decode("\xc0\x80", 2, &code), 0);
    assert_int_equal(utf8_decode("\xed\xa0\x80", 3, &code), 0);
    assert_int_equal(utf8_decode("\xf4\x90\x80\x80", 4, &code), 0);
}

TEST(quoted_text_cannot_drive_a_terminal)
{
    const Phrase shown = quoted("\x1b[2J", 4);
    assert_lacks(shown.text, "\x1b");
    assert_contains(shown.text, "[2J");
}

TEST(json_places_its_commas_and_escapes_its_strings)
{
    Buffer out = {0};
    Json json = {.out = &out};
    json_begin_object(&json, NULL);
    json_begin_array(&json, "a");
    json_integer(&json, NULL, -1);
    json_null(&json, NULL);
    json_end_array(&json);
    json_string(&json, "b", "\"\\\x01");
    json_end_object(&json);
    assert_string_equal(buffer_text(&out), "{\"a\":[-1,null],\"b\":\"\\\"\\\\\\u0001\"}");
    buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_grouped_and_nouns_agree),
        cmocka_unit_test(a_message_is_never_cut_inside_a_character),
        cmocka_unit_test(only_well_formed_utf8_decodes),
        cmocka_unit_test(quoted_text_cannot_drive_a_terminal),
        cmocka_unit_test(json_places_its_commas_and_escapes_its_strings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
