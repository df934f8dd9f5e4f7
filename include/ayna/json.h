/** JSON. Each call is the one in <ayna/text.h> with `ayna_json()` as its syntax.
 *
 *      ayna_ref level;
 *      ayna_error error;
 *      if (ayna_json_read_file(level_type, "level.json", NULL, &level, &error) != AYNA_OK)
 *          ayna_error_print(&error);
 *
 *  Input is UTF-8, and may have a byte order mark, comments and trailing commas. */
#ifndef AYNA_JSON_H
#define AYNA_JSON_H

#include <ayna/text.h>

AYNA_BEGIN_C

AYNA_API const ayna_syntax *ayna_json(void);

AYNA_API ayna_result ayna_json_read(const ayna_type *type, const char *text, size_t length,
                                    const ayna_read_options *options, ayna_ref *root,
                                    ayna_error *error);

AYNA_API ayna_result ayna_json_read_file(const ayna_type *type, const char *path,
                                         const ayna_read_options *options, ayna_ref *root,
                                         ayna_error *error);

/** Appends to `text`. */
AYNA_API ayna_result ayna_json_write(ayna_ref object, const ayna_write_options *options,
                                     ayna_string *text, ayna_error *error);

AYNA_API ayna_result ayna_json_write_file(ayna_ref object, const ayna_write_options *options,
                                          const char *path, ayna_error *error);

AYNA_END_C

#endif
