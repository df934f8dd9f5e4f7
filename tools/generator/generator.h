/* The generator: reads C or C++ with libclang, and writes the module that describes its types. */
#ifndef AYNA_GENERATOR_GENERATOR_H
#define AYNA_GENERATOR_GENERATOR_H

#include <stdbool.h>

typedef enum ayna_language {
    /* C if every input ends in `.h` or `.c` and no flag asks for C++; otherwise C++. */
    AYNA_LANGUAGE_DEFAULT,
    AYNA_LANGUAGE_C,
    AYNA_LANGUAGE_CXX
} ayna_language;

/* Lists end with NULL. Only `inputs`, `module` and `output_dir` are required. */
typedef struct ayna_generate_desc {
    const char *const *inputs; /* Headers or source files. The generated source includes them. */
    const char *module;        /* It must pass `ayna_is_module_name`. */
    const char *output_dir;    /* Made if it is missing. */
    ayna_language language;
    /* The real build's flags. Those that cannot change a declaration are left out of the scan.
     * `@file` stands for the lines of that file. */
    const char *const *flags;
    const char *const *scan_flags; /* Given to libclang as they are, after `flags`. */
    const char *build_dir;         /* Holds a compile_commands.json, whose flags come first. */
    const char *include_dir;       /* Holds ayna/annotate.h. Searched last. */
    const char *depfile;
    /* Written by every run that succeeds, and then the depfile's target in place of the source. */
    const char *stamp;
    /* Mustache files to render besides the module: `x.lua.mustache` makes `<module>.x.lua`. */
    const char *const *templates;
} ayna_generate_desc;

typedef struct ayna_generated {
    ayna_language language; /* C or C++. */
    char **outputs;         /* The source to compile, its header, then one for each template. */
    char **files_read;      /* Absolute paths of everything that the outputs depend on. */
} ayna_generated;

/* Whether it is a C identifier. */
bool ayna_is_module_name(const char *name);

/* Prints errors and warnings on standard error. After a failure no output has changed, and
 * `result` is zero. Release a result with `ayna_generated_fini`. */
bool ayna_generate(const ayna_generate_desc *desc, ayna_generated *result);

void ayna_generated_fini(ayna_generated *result);

#endif
