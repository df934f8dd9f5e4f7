/** YAML, in the library `ayna::yaml`. Give `ayna_yaml()` to any call in <ayna/text.h>.
 *
 *      ayna_read_file(ayna_yaml(), level_type, "level.yaml", NULL, &level, &error);
 *
 *  It is parsed by libyaml, whose working memory comes from `malloc`. See docs/formats.md. */
#ifndef AYNA_YAML_H
#define AYNA_YAML_H

#include <ayna/text.h>

#if defined(AYNA_SHARED) && defined(_WIN32) && defined(AYNA_BUILDING_YAML)
#define AYNA_YAML_API __declspec(dllexport)
#else
#define AYNA_YAML_API AYNA_API
#endif

AYNA_BEGIN_C

AYNA_YAML_API const ayna_syntax *ayna_yaml(void);

AYNA_END_C

#endif
