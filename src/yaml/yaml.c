#include <ayna/yaml.h>

#include "parts.h"

const ayna_syntax *ayna_yaml(void) {
    static const ayna_syntax syntax = {
        .name = "YAML",
        .has_non_finite = true,
        .start_reading = ayna_yaml_parse,
        .stop_reading = ayna_outline_stop,
        .read_value = ayna_outline_read_value,
        .read_as = ayna_yaml_read_as,
        .read_element = ayna_outline_read_element,
        .read_key = ayna_outline_read_key,
        .read_end = ayna_outline_read_end,
        .write_scalar = ayna_yaml_write_scalar,
        .write_open = ayna_yaml_write_open,
        .write_item = ayna_yaml_write_item,
        .write_close = ayna_yaml_write_close,
        .write_end = ayna_yaml_write_end,
        .splicing = &ayna_yaml_splicing,
    };
    return &syntax;
}
