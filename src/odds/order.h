/* The order in which to eliminate a chain's states, so that its matrix stays sparse. */
#pragma once

#include "chain.h"

/* Returns the states in that order. The caller frees them. */
size_t *order_states(const Chain *chain);
