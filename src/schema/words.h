/* The words of the schema format, which never change. */
#ifndef AYNA_SCHEMA_WORDS_H
#define AYNA_SCHEMA_WORDS_H

#include <ayna/descriptor.h>

typedef struct ayna_word {
    const char *text; /* NULL ends a list. */
    uint32_t value;
} ayna_word;

/* A flag for a type with `migrate`, above those of descriptors. */
#define AYNA_SCHEMA_MIGRATES (UINT32_C(1) << 31)

extern const ayna_word ayna_kind_words[], ayna_storage_words[], ayna_flag_words[];

/* The attributes that are one string, as their offsets in `ayna_attributes`. */
extern const ayna_word ayna_text_attribute_words[];

#endif
