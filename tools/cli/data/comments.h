#ifndef AYNA_CLI_COMMENTS_H
#define AYNA_CLI_COMMENTS_H

#include <ayna/text.h>

/* Whether valid JSON, YAML or TOML has a comment. */
bool cli_has_comments(const ayna_syntax *syntax, const char *text, size_t length);

#endif
