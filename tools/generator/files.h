/* The generator's output files. */
#ifndef AYNA_GENERATOR_FILES_H
#define AYNA_GENERATOR_FILES_H

#include "generator/pool.h"

/* Writes each word's value to the path that is its text, unless the file holds that already. Every
 * file is complete before any replaces an old one. Reports its own failure. */
bool files_write(pool *memory, words files);

/* Writes a file even if it would not change, so that it is newer than what it was made from. */
bool files_touch(const char *path);

/* Removes a file, if the generator wrote it. */
void files_remove_stale(const char *path);

/* A rule for Make or Ninja. */
const char *files_dependency_rule(pool *memory, const char *target, words prerequisites);

/* How a source file in `output_dir` includes a header without naming an absolute path. */
const char *files_include_path(pool *memory, const char *header, const char *output_dir,
                               words include_dirs);

#endif
