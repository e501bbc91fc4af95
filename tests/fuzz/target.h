/* The one fuzz target: load, solve, trace and describe, format, and load again. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Aborts when the bytes break a promise of the loader's. The name is libFuzzer's. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
