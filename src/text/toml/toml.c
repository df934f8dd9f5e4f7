#include "text/toml/toml.h"

#include <string.h>

#include <ayna/toml.h>

#include "text/number/digits.h"

size_t ayna_toml_reserved_dollars(const char *key, size_t length) {
    size_t dollars = 0;
    while (dollars < length && key[dollars] == '$')
        dollars++;
    if (dollars == 0 || length - dollars + 1 != strlen(AYNA_TOML_NULL))
        return 0;
    const char *last = key + dollars - 1;
    return memcmp(last, AYNA_TOML_NULL, strlen(AYNA_TOML_NULL)) == 0 ||
                   memcmp(last, AYNA_TOML_ROOT, strlen(AYNA_TOML_ROOT)) == 0
               ? dollars
               : 0;
}

bool ayna_toml_is_large(const char *text, size_t length) {
    if (length != 19 && length != 20)
        return false;
    for (size_t i = 0; i < length; i++)
        if (!ayna_is_digit(text[i]))
            return false;
    return length == 19 ? memcmp(text, "9223372036854775807", length) > 0
                        : *text == '1' && memcmp(text, "18446744073709551615", length) <= 0;
}

const ayna_syntax *ayna_toml(void) {
    static const ayna_syntax syntax = {
        .name = "TOML",
        .has_non_finite = true,
        .lacks_null = true,
        .start_reading = ayna_toml_parse,
        .stop_reading = ayna_outline_stop,
        .read_value = ayna_outline_read_value,
        .read_element = ayna_outline_read_element,
        .read_key = ayna_outline_read_key,
        .read_end = ayna_outline_read_end,
        .write_scalar = ayna_toml_write_scalar,
        .write_open = ayna_toml_write_open,
        .write_item = ayna_toml_write_item,
        .write_close = ayna_toml_write_close,
        .write_end = ayna_toml_write_end,
        .splicing = &ayna_toml_splicing,
    };
    return &syntax;
}
