/* Writes compact JSON, placing the commas itself. Start from `{.out = &buffer}`.
 * `key` is NULL for the outermost value and for the items of an array. */
#pragma once

#include "serpentine/core/buffer.h"

#include <stdbool.h>

typedef struct {
    Buffer *out;
    bool needs_comma;
} Json;

void json_begin_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_begin_array(Json *json, const char *key);
void json_end_array(Json *json);

void json_null(Json *json, const char *key);
void json_bool(Json *json, const char *key, bool value);
void json_integer(Json *json, const char *key, int64_t value);

/* With enough digits to read back the same. What is not finite becomes null. */
void json_number(Json *json, const char *key, double value);

/* NULL becomes null. Bytes that are not UTF-8 become U+FFFD, so the result is always valid. */
void json_string(Json *json, const char *key, const char *value);
