#include "serpentine/odds/quantity.h"

#include "serpentine/core/buffer.h"

#include <math.h>

Quantity quantity_of(Real value)
{
    return isfinite(value) ? (Quantity){.kind = QUANTITY_KNOWN, .value = value}
                           : (Quantity){.kind = QUANTITY_OUT_OF_REACH};
}

Phrase real_text(Real value)
{
    Phrase phrase;
    if (value >= 1e9L || (value > 0 && value < 1e-4L)) {
        format_into(phrase.text, sizeof phrase.text, "%.1Le", value);
    } else if (value >= 999.995L || value == floorl(value)) {
        phrase = grouped(llroundl(value));
    } else if (value >= 0.1L) {
        format_into(phrase.text, sizeof phrase.text, "%.2Lf", value);
    } else {
        format_into(phrase.text, sizeof phrase.text, "%.3Lg", value);
    }
    return phrase;
}

Phrase quantity_text(Quantity quantity)
{
    if (quantity.kind == QUANTITY_KNOWN) {
        return real_text(quantity.value);
    }
    return quantity.kind == QUANTITY_NONE ? (Phrase){"none"} : (Phrase){"out of reach"};
}

Phrase chance_text(Real chance)
{
    Phrase phrase = {">99.99%"};
    if (chance == 0 || chance == 1) {
        format_into(phrase.text, sizeof phrase.text, "%.0Lf%%", 100 * chance);
    } else if (chance < 1e-4L) {
        format_into(phrase.text, sizeof phrase.text, "%.2Lg%%", 100 * chance);
    } else if (chance <= 0.9999L) {
        format_into(phrase.text, sizeof phrase.text, "%.2Lf%%", 100 * chance);
    }
    return phrase;
}
