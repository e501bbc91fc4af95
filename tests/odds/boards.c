#include "boards.h"

#include <math.h>

void check_near(Real actual, Real expected, Real tolerance, const char *file, int line)
{
    if (!(fabsl(actual - expected) <= tolerance)) {
        print_error("%.19Lg is not within %Lg of %.19Lg\n", (long double)actual,
                    (long double)tolerance, (long double)expected);
        _fail(file, line);
    }
}

void check_figure(Quantity quantity, Real expected, const char *file, int line)
{
    _assert_int_equal(quantity.kind, QUANTITY_KNOWN, file, line);
    check_near(quantity.value, expected, expected * (REAL_IS_WIDE ? 1e-14 : 1e-11), file, line);
}

Odds odds_of_case(Case loaded)
{
    Odds odds;
    Diagnostic refusal;
    assert_true(case_is_playable(&loaded));
    assert_true(odds_can_analyse(&loaded.scenario, &refusal));
    assert_true(odds_init(&odds, &loaded.scenario, NULL));
    case_free(&loaded);
    return odds;
}

Odds odds_of_text(const char *text)
{
    return odds_of_case(case_from_text(text));
}

Odds odds_of_race(const char *settings, const char *jumps)
{
    int count = 0;
    for (const char *letter = jumps; *letter != '\0'; letter++) {
        count += *letter == '\n' ? 1 : 0;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, "# puzzle: race\n%s%d\n%s1\n1\n", settings, count, jumps);
    const Odds odds = odds_of_text(text->str);
    return odds;
}

Odds odds_of_sixes(int sixes, int players)
{
    g_autoptr(GString) jumps = g_string_new(NULL);
    for (int cell = 1; cell < 6 * sixes; cell++) {
        if (cell % 6 != 0) {
            g_string_append_printf(jumps, "%d 0\n", cell);
        }
    }
    Phrase settings;
    format_into(settings.text, sizeof settings.text, "# goal: %d\n# players: %d\n", 6 * sixes,
                players);
    const Odds odds = odds_of_race(settings.text, jumps->str);
    return odds;
}
