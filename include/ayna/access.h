/** Reading and writing numbers, bools, enums and strings, by path or through a kept field.
 *
 *  Numbers convert when the value survives: 3.0 is an integer and 3.5 is not. The one rounding is
 *  from double to float. An enum is an integer and also a string, its name; "A|B" sets flags.
 *  A pointer, optional or variant stands for what it holds, and a write fills an empty optional.
 *
 *  Writes obey const, `readonly` and `range`. Writing a union's tag switches its arm.
 *  Threads: as for the object itself. Numbers and bools take no lock and allocate nothing. */
#ifndef AYNA_ACCESS_H
#define AYNA_ACCESS_H

#include <ayna/ref.h>

AYNA_BEGIN_C

/** Terminated text, borrowed from an object until that changes. NULL for a null `char *`.
 *  A `char[N]` that game code filled to the brim is the one case without a terminator. */
typedef struct ayna_text_view {
    const char *text;
    size_t length;
} ayna_text_view;

/** By path; see `ayna_ref_at`. Getting an enum as a string fails if its value has no name. */
AYNA_API ayna_result ayna_get_bool(ayna_ref object, const char *path, bool *out, ayna_error *error);
AYNA_API ayna_result ayna_get_int(ayna_ref object, const char *path, int64_t *out,
                                  ayna_error *error);
AYNA_API ayna_result ayna_get_uint(ayna_ref object, const char *path, uint64_t *out,
                                   ayna_error *error);
AYNA_API ayna_result ayna_get_float(ayna_ref object, const char *path, double *out,
                                    ayna_error *error);
AYNA_API ayna_result ayna_get_string(ayna_ref object, const char *path, ayna_text_view *out,
                                     ayna_error *error);

/** Setting a string copies the text; NULL makes it null or empty. */
AYNA_API ayna_result ayna_set_bool(ayna_ref object, const char *path, bool value,
                                   ayna_error *error);
AYNA_API ayna_result ayna_set_int(ayna_ref object, const char *path, int64_t value,
                                  ayna_error *error);
AYNA_API ayna_result ayna_set_uint(ayna_ref object, const char *path, uint64_t value,
                                   ayna_error *error);
AYNA_API ayna_result ayna_set_float(ayna_ref object, const char *path, double value,
                                    ayna_error *error);
AYNA_API ayna_result ayna_set_string(ayna_ref object, const char *path, const char *value,
                                     ayna_error *error);

/** The same through a field from `ayna_type_find_field`, which skips the look-up.
 *  `object` may be of a subtype. AYNA_STALE if the field's module is gone. */
AYNA_API ayna_result ayna_field_get_bool(const ayna_field *field, ayna_ref object, bool *out,
                                         ayna_error *error);
AYNA_API ayna_result ayna_field_get_int(const ayna_field *field, ayna_ref object, int64_t *out,
                                        ayna_error *error);
AYNA_API ayna_result ayna_field_get_uint(const ayna_field *field, ayna_ref object, uint64_t *out,
                                         ayna_error *error);
AYNA_API ayna_result ayna_field_get_float(const ayna_field *field, ayna_ref object, double *out,
                                          ayna_error *error);
AYNA_API ayna_result ayna_field_get_string(const ayna_field *field, ayna_ref object,
                                           ayna_text_view *out, ayna_error *error);

AYNA_API ayna_result ayna_field_set_bool(const ayna_field *field, ayna_ref object, bool value,
                                         ayna_error *error);
AYNA_API ayna_result ayna_field_set_int(const ayna_field *field, ayna_ref object, int64_t value,
                                        ayna_error *error);
AYNA_API ayna_result ayna_field_set_uint(const ayna_field *field, ayna_ref object, uint64_t value,
                                         ayna_error *error);
AYNA_API ayna_result ayna_field_set_float(const ayna_field *field, ayna_ref object, double value,
                                          ayna_error *error);
AYNA_API ayna_result ayna_field_set_string(const ayna_field *field, ayna_ref object,
                                           const char *value, ayna_error *error);

AYNA_END_C

#endif
