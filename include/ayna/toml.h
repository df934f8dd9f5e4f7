/** TOML: reads 1.1 and writes 1.0. Give `ayna_toml()` to any call in <ayna/text.h>.
 *
 *      ayna_read_file(ayna_toml(), settings_type, "settings.toml", NULL, &settings, &error);
 *
 *  docs/formats.md shows how it spells what TOML lacks, such as null. */
#ifndef AYNA_TOML_H
#define AYNA_TOML_H

#include <ayna/text.h>

AYNA_BEGIN_C

AYNA_API const ayna_syntax *ayna_toml(void);

AYNA_END_C

#endif
