/* The functions of JSON's syntax table. */
#ifndef AYNA_TEXT_JSON_JSON_H
#define AYNA_TEXT_JSON_JSON_H

#include <ayna/syntax.h>

enum { AYNA_JSON_INDENT = 2 };

ayna_result ayna_json_read_value(ayna_parser *parser, ayna_token *token);
ayna_result ayna_json_read_element(ayna_parser *parser, bool is_first, bool *has_more);
ayna_result ayna_json_read_key(ayna_parser *parser, bool is_first, ayna_token *key);
ayna_result ayna_json_read_end(ayna_parser *parser);

/* The error for what is at `at`, with a hint where it is a well-known slip. */
ayna_result ayna_json_expected(ayna_parser *parser, const char *at, const char *wanted);

void ayna_json_write_scalar(ayna_emitter *emitter, const ayna_token *token);
void ayna_json_write_open(ayna_emitter *emitter);
void ayna_json_write_item(ayna_emitter *emitter, const char *key, size_t length);
void ayna_json_write_close(ayna_emitter *emitter);
void ayna_json_write_end(ayna_emitter *emitter);

#endif
