#include "text/json/json.h"

#include <ayna/json.h>

const ayna_syntax *ayna_json(void) {
    static const ayna_syntax syntax = {
        .name = "JSON",
        .read_value = ayna_json_read_value,
        .read_element = ayna_json_read_element,
        .read_key = ayna_json_read_key,
        .read_end = ayna_json_read_end,
        .write_scalar = ayna_json_write_scalar,
        .write_open = ayna_json_write_open,
        .write_item = ayna_json_write_item,
        .write_close = ayna_json_write_close,
        .write_end = ayna_json_write_end,
    };
    return &syntax;
}

ayna_result ayna_json_read(const ayna_type *type, const char *text, size_t length,
                           const ayna_read_options *options, ayna_ref *root, ayna_error *error) {
    return ayna_read(ayna_json(), type, text, length, options, root, error);
}

ayna_result ayna_json_read_file(const ayna_type *type, const char *path,
                                const ayna_read_options *options, ayna_ref *root,
                                ayna_error *error) {
    return ayna_read_file(ayna_json(), type, path, options, root, error);
}

ayna_result ayna_json_write(ayna_ref object, const ayna_write_options *options, ayna_string *text,
                            ayna_error *error) {
    return ayna_write(ayna_json(), object, options, text, error);
}

ayna_result ayna_json_write_file(ayna_ref object, const ayna_write_options *options,
                                 const char *path, ayna_error *error) {
    return ayna_write_file(ayna_json(), object, options, path, error);
}
