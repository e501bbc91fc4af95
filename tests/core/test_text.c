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

TEST(stray_bytes_and_invisible_characters_are_spelled_out)
{
    g_autofree char *shown = utf8_visible_copy("→\xc0\x80\xed\xa0\x80\t\u200b\xe2\x86");
    assert_string_equal(shown, "→\\xc0\\x80\\xed\\xa0\\x80\\t\\u200b\\xe2\\x86");
}

TEST(quoted_text_cannot_drive_a_terminal)
{
    const Phrase shown = quoted("\x1b[2J", 4);
    assert_lacks(shown.text, "\x1b");
    assert_contains(shown.text, "[2J");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_grouped_and_nouns_agree),
        cmocka_unit_test(a_message_is_never_cut_inside_a_character),
        cmocka_unit_test(stray_bytes_and_invisible_characters_are_spelled_out),
        cmocka_unit_test(quoted_text_cannot_drive_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
