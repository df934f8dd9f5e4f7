/* From the flags of a real build to those that libclang gets. */
#ifndef AYNA_GENERATOR_FLAGS_H
#define AYNA_GENERATOR_FLAGS_H

#include "generator/generator.h"
#include "generator/pool.h"

typedef struct scan_flags {
    words arguments;    /* All but the language. */
    words include_dirs; /* Those that the real build searches too: absolute, and in its order. */
    const char *c_standard, *cxx_standard;
    bool is_cxx;
} scan_flags;

/* `inputs` are absolute. Reports its own failure. */
bool flags_gather(pool *memory, const ayna_generate_desc *desc, words inputs, scan_flags *flags);

#endif
