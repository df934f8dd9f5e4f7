/* The scene as libcyaml describes it. */
#ifndef BENCHMARKS_PEERS_CYAML_SCENE_H
#define BENCHMARKS_PEERS_CYAML_SCENE_H

#include <ayna/api.h>

AYNA_BEGIN_C
#include <cyaml/cyaml.h>

extern const cyaml_schema_value_t cyaml_scene;
AYNA_END_C

#endif
