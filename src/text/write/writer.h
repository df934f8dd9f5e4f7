/* The one writer. It goes from an object straight to tokens.
 *
 * An object that may hold links is first walked without output: once to list where they lead and,
 * if there are any, again to find those places and give them ids. A value fails before it has
 * written anything, so that printing can describe the fault in its place. */
#ifndef AYNA_TEXT_WRITE_WRITER_H
#define AYNA_TEXT_WRITE_WRITER_H

#include <ayna/access.h>

#include "text/output.h"
#include "text/plan.h"
#include "text/scratch.h"
#include "text/trail.h"
#include "text/unknown.h"

typedef enum ayna_write_pass { AYNA_PASS_WRITE, AYNA_PASS_LIST, AYNA_PASS_FIND } ayna_write_pass;

/* The nearest struct or union around the value in hand, which is where a link's path starts. */
typedef struct ayna_holder {
    ayna_place place; /* Empty outside any. */
    const ayna_trail *trail;
    bool is_pathless; /* A step since then cannot be spelled. */
    bool is_last;     /* What follows is loaded without being written, so it can have no id. */
    const struct ayna_holder *outer;
} ayna_holder;

typedef struct ayna_write_links {
    ayna_address_map spots;  /* From an address to what is known about it. */
    ayna_address_map shared; /* The shared objects that this pass has been through. */
    ayna_arena arena;
    size_t id_count;
} ayna_write_links;

typedef struct ayna_writer {
    ayna_emitter emitter;
    const ayna_syntax *syntax;
    ayna_write_pass pass;
    bool is_for_people;
    bool is_for_reader;
    bool is_quick;     /* It is writing JSON, and no member is left out or added for people. */
    bool is_temporary; /* This is a key or a temporary, which nothing can link to. */
    bool is_located;   /* The error has its path. */
    size_t depth;
    ayna_write_options options;
    ayna_trail *trail;
    ayna_holder holder;
    ayna_error *error;
    ayna_arena scratch;
    ayna_write_links links;
} ayna_writer;

/* write.c */

/* The compact JSON of a value, to sort it by. */
ayna_result ayna_write_sort_key(const ayna_writer *w, ayna_place value, ayna_string *text);

/* JSON that only the reader will see, in which a dynamic value may be nan or an infinity. */
ayna_result ayna_write_for_reader(ayna_place value, size_t max_depth, ayna_string *text,
                                  ayna_error *error);

/* hooks.c */

/* Calls `use` on what `save` makes of a value. */
ayna_result ayna_with_saved(ayna_writer *w, ayna_place value,
                            ayna_result (*use)(ayna_writer *w, ayna_place saved, void *user),
                            void *user);
ayna_result ayna_write_saved(ayna_writer *w, ayna_place value);
ayna_result ayna_write_printed(ayna_writer *w, ayna_place value);

/* value.c */

ayna_result ayna_write_value(ayna_writer *w, ayna_place value);

static AYNA_INLINE ayna_result ayna_write_step(ayna_writer *w, ayna_place value,
                                               ayna_trail_kind kind, const char *text,
                                               size_t length) {
    ayna_trail step = {w->trail, kind, text, length, NULL};
    w->trail = &step;
    ayna_result result = ayna_write_value(w, value);
    w->trail = step.outer;
    return result;
}

/* These leave a failure of the syntax or the sink for `ayna_write_close` to report. */
void ayna_write_token(ayna_writer *w, ayna_token_kind kind, const char *text, size_t length);
void ayna_write_item(ayna_writer *w, const char *key, size_t length);

static inline void ayna_write_key(ayna_writer *w, const char *key) {
    ayna_write_item(w, key, strlen(key));
}

ayna_result ayna_write_open(ayna_writer *w, ayna_nest *nest, bool is_map, bool is_short);

/* Follows any successful `ayna_write_open`, with the result of what came between. */
ayna_result ayna_write_close(ayna_writer *w, ayna_result result);

/* Refuses text that is not UTF-8. For people, mends a copy on the scratch arena. */
ayna_result ayna_write_check_text(ayna_writer *w, ayna_text_view *text);

ayna_result ayna_write_base64(ayna_writer *w, const void *bytes, size_t size);

/* scalar.c */

ayna_result ayna_write_scalar(ayna_writer *w, ayna_place value);
void ayna_write_unsigned(ayna_writer *w, uint64_t value);

/* An integer or an enum as text. `buffer` has AYNA_NUMBER_ROOM bytes. */
ayna_text_view ayna_spell_integer(ayna_place value, char *buffer, bool *is_name);

/* record.c */

/* `is_named` adds its type. */
ayna_result ayna_write_record(ayna_writer *w, ayna_place record, bool is_named);

/* union.c */

/* Whether reading one arm of a union that was zero would give back all its bytes. */
ayna_result ayna_arm_is_enough(ayna_writer *w, ayna_place choice, const ayna_field *arm,
                               bool *is_enough);

/* list.c, map.c, pointer.c */

/* Lists of numbers or strings go on one line, up to these sizes. */
enum { AYNA_SHORT_COUNT = 16, AYNA_SHORT_TEXT = 72 };

typedef struct ayna_line {
    size_t count, width;
} ayna_line;

/* Adds an element to a line that starts as zeroes, and tells whether it still fits. */
bool ayna_line_takes(ayna_line *line, ayna_place element);
bool ayna_list_is_short(ayna_place list, ayna_span span);
ayna_result ayna_write_list(ayna_writer *w, ayna_place list);
ayna_result ayna_write_tuple(ayna_writer *w, ayna_place tuple);
ayna_result ayna_write_map(ayna_writer *w, ayna_place map);
ayna_result ayna_write_dynamic(ayna_writer *w, ayna_place value);
/* The entries of a dynamic map, into an object that is open. */
ayna_result ayna_write_entries(ayna_writer *w, const ayna_type *any, const ayna_value *map);
ayna_result ayna_write_pointer(ayna_writer *w, ayna_place pointer);
ayna_result ayna_write_optional(ayna_writer *w, ayna_place optional);
ayna_result ayna_write_variant(ayna_writer *w, ayna_place variant);

/* links.c */

ayna_result ayna_write_link(ayna_writer *w, ayna_place pointer);

/* Whether this pass comes to a shared object for the first time. */
ayna_result ayna_first_owner(ayna_writer *w, const void *object, bool *is_first);

/* In the pass that finds them: sees whether links lead to this value. */
ayna_result ayna_find_targets(ayna_writer *w, ayna_place value);

/* The id to write in a record, or 0. Borrowed data may be written twice, but its id only once. */
size_t ayna_take_id(ayna_writer *w, ayna_place record);

void ayna_write_links_fini(ayna_write_links *links);

/* quick.c: JSON for common values, byte for byte as the general path writes it. */

/* Writes a plain struct if it has a script, and tells whether it did. */
bool ayna_quick_record(ayna_writer *w, ayna_place record, const ayna_text_plan *plan,
                       ayna_result *result);

/* After an element of the open list, writes more of them, and gives how many. */
size_t ayna_quick_elements(ayna_writer *w, const ayna_type *element, const char *elements,
                           size_t most);

#endif
