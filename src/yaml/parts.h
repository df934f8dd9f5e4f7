/* The parts of YAML's syntax. They use Ayna's public headers alone. */
#ifndef AYNA_YAML_PARTS_H
#define AYNA_YAML_PARTS_H

#include <ayna/outline.h>

#define TRY(call)                                                                                  \
    do {                                                                                           \
        ayna_result tried = (call);                                                                \
        if (tried != AYNA_OK)                                                                      \
            return tried;                                                                          \
    } while (0)

/* The bits of a piece's `form`. */
enum {
    AYNA_YAML_FLOW = 1,    /* It is in brackets, or has them. */
    AYNA_YAML_ALIAS = 2,   /* Its span is an alias. */
    AYNA_YAML_COPY = 4,    /* Its span is at an anchor, since it is inside an alias or merged in. */
    AYNA_YAML_SHARED = 8,  /* An alias repeats it. */
    AYNA_YAML_MARKED = 16, /* An anchor or a tag stands before its span. */
    AYNA_YAML_RESPELLED = 32 /* A number that was not typed in decimal. */
};

static inline ayna_result ayna_yaml_no_memory(ayna_parser *parser) {
    return ayna_parser_fail(parser, 0, AYNA_NO_MEMORY, "out of memory");
}

static inline bool ayna_yaml_is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}

/* Whether a reader of YAML 1.1 or 1.2 could take this word for a bool or null. */
bool ayna_yaml_is_reserved(const char *text, size_t length);

/* Gives a scalar without quotes or a tag its kind, by YAML 1.2's core schema. */
ayna_result ayna_yaml_resolve(ayna_parser *parser, ayna_piece *piece, const char *text,
                              size_t length);
ayna_result ayna_yaml_read_as(ayna_parser *parser, ayna_token_kind wanted, ayna_token *token);

/* What aliases and merge keys may still copy. */
typedef struct ayna_yaml_budget {
    uint64_t left;
} ayna_yaml_budget;

ayna_yaml_budget ayna_yaml_budget_for(const ayna_parser *parser);

/* Adds a copy of `count` pieces. `offset` is what asked for it. */
ayna_result ayna_yaml_copy(ayna_parser *parser, ayna_yaml_budget *budget, size_t first,
                           size_t count, size_t offset);

/* Before the end of a map with `<<` keys: adds the entries of their maps that it does not have. */
ayna_result ayna_yaml_merge(ayna_parser *parser, ayna_yaml_budget *budget, size_t opening);

ayna_result ayna_yaml_parse(ayna_parser *parser);

void ayna_yaml_write_scalar(ayna_emitter *emitter, const ayna_token *token);
void ayna_yaml_write_open(ayna_emitter *emitter);
void ayna_yaml_write_item(ayna_emitter *emitter, const char *key, size_t length);
void ayna_yaml_write_close(ayna_emitter *emitter);
void ayna_yaml_write_end(ayna_emitter *emitter);

extern const struct ayna_splicing ayna_yaml_splicing;

#endif
