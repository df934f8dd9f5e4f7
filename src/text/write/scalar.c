/* Numbers, bools, enums and flags. */
#include "object/scalar.h"

#include "text/number/print.h"
#include "text/write/writer.h"

void ayna_write_unsigned(ayna_writer *w, uint64_t value) {
    char text[AYNA_NUMBER_ROOM];
    ayna_write_token(w, AYNA_TOKEN_NUMBER, text, (size_t)(ayna_print_unsigned(text, value) - text));
}

static void write_real(ayna_writer *w, ayna_place value) {
    bool is_float = value.type->kind == AYNA_KIND_FLOAT;
    ayna_real_format format = is_float ? AYNA_BINARY32 : AYNA_BINARY64;
    uint64_t bits = ayna_load_integer(is_float ? AYNA_KIND_UINT32 : AYNA_KIND_UINT64, value.data);
    if (ayna_real_is_finite(format, bits)) {
        char text[AYNA_NUMBER_ROOM];
        char *end = is_float ? ayna_quick_print_float(text, (uint32_t)bits) : NULL;
        end = end ? end : ayna_print_real(text, format, bits);
        ayna_write_token(w, AYNA_TOKEN_NUMBER, text, (size_t)(end - text));
        return;
    }
    const char *word = "nan";
    if ((bits & ~ayna_real_sign(format)) == ayna_real_infinity(format))
        word = bits & ayna_real_sign(format) ? "-inf" : "inf";
    ayna_write_token(w, w->syntax->has_non_finite ? AYNA_TOKEN_NUMBER : AYNA_TOKEN_STRING, word,
                     strlen(word));
}

ayna_text_view ayna_spell_integer(ayna_place value, char *buffer, bool *is_name) {
    ayna_number number = ayna_scalar_load(value);
    const ayna_enumerator *named = ayna_enum_find_value(value.type, (int64_t)number.bits);
    *is_name = named;
    if (named)
        return (ayna_text_view){named->name, strlen(named->name)};
    char *end = ayna_print_integer(buffer, number.bits, number.kind == AYNA_KIND_INT64);
    return (ayna_text_view){buffer, (size_t)(end - buffer)};
}

/* Names in the order of their declaration, each if it adds a bit; then the bits without one. */
static ayna_result write_flags(ayna_writer *w, ayna_place flags) {
    uint64_t mask = ayna_width_mask(flags);
    uint64_t bits = ayna_scalar_load(flags).bits & mask;
    uint64_t left = bits;
    ayna_nest nest;
    AYNA_TRY(ayna_write_open(w, &nest, false, true));
    const ayna_type_desc *desc = flags.type->desc;
    for (uint32_t i = 0; left && i < desc->enumerator_count; i++) {
        const ayna_enumerator *flag = &desc->enumerators[i];
        uint64_t own = (uint64_t)flag->value;
        if (ayna_kind_is_signed(flags.type->scalar) && ~own <= mask / 2)
            own &= mask;
        if ((own & ~bits) || !(own & left))
            continue;
        ayna_write_item(w, NULL, 0);
        ayna_write_token(w, AYNA_TOKEN_STRING, flag->name, strlen(flag->name));
        left &= ~own;
    }
    if (left) {
        ayna_write_item(w, NULL, 0);
        ayna_write_unsigned(w, left);
    }
    return ayna_write_close(w, AYNA_OK);
}

ayna_result ayna_write_scalar(ayna_writer *w, ayna_place value) {
    if (value.type->flags & AYNA_TYPE_FLAGS)
        return write_flags(w, value);
    if (ayna_kind_is_real(value.type->kind)) {
        write_real(w, value);
    } else if (value.type->kind != AYNA_KIND_BOOL) {
        char buffer[AYNA_NUMBER_ROOM];
        bool is_name;
        ayna_text_view text = ayna_spell_integer(value, buffer, &is_name);
        ayna_write_token(w, is_name ? AYNA_TOKEN_STRING : AYNA_TOKEN_NUMBER, text.text,
                         text.length);
    } else if (ayna_scalar_load(value).bits) {
        ayna_write_token(w, AYNA_TOKEN_TRUE, "true", 4);
    } else {
        ayna_write_token(w, AYNA_TOKEN_FALSE, "false", 5);
    }
    return AYNA_OK;
}
