/* A figure of the odds, which may not exist, and how figures read to people. */
#pragma once

#include "serpentine/core/words.h"

/* A game can last 10^300 throws and more, and the variance is the square of that. */
typedef long double Real;

typedef enum {
    QUANTITY_NONE, /* it does not exist: the mean of a game that may never end */
    QUANTITY_KNOWN,
    QUANTITY_OUT_OF_REACH, /* it exists, but could not be pinned down */
} QuantityKind;

typedef struct {
    QuantityKind kind;
    Real value; /* finite, but perhaps too large for a double; 0 unless known */
} Quantity;

/* Known, or out of reach if `value` is not finite. */
Quantity quantity_of(Real value);

/* "39.23", "32", "12,345", "0.0417", "1.2e+31" */
Phrase real_text(Real value);

/* The same, or "none" or "out of reach". */
Phrase quantity_text(Quantity quantity);

/* "50.79%". Only 0 and 1 read as "0%" and "100%": near them it is "1.2e-09%" and ">99.99%". */
Phrase chance_text(Real chance);
