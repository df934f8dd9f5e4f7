/* The attributes that hold for a declaration, from every source.
 *
 * From weakest to strongest those are AYNA_DEFAULT, a field's typedefs, marks in place, and
 * AYNA_RULE. Among equals the later one wins. */
#ifndef AYNA_GENERATOR_MARKS_H
#define AYNA_GENERATOR_MARKS_H

#include "generator/scan/attributes.h"

typedef enum selection { NOT_SELECTED, SELECTED_BY_WILDCARD, SELECTED } selection;

struct marks {
    const attribute *of[ATTRIBUTE_COUNT];
    words meta;
    selection selection;
};

/* For a record, an enum, a template or a typedef. */
const marks *marks_of_type(scanner *s, CXCursor type);
/* For a field, an enumerator or a parameter of `holder`. An anonymous member's name is `{first}`,
 * after the first member inside it. */
marks marks_of_member(scanner *s, CXCursor holder, CXCursor member, const char *name);
/* What a type's typedefs give to the things declared with it. */
marks marks_of_use(scanner *s, CXType type);

/* The same for an element, with what `each` says in `holder`, which may be NULL. */
marks marks_of_element(scanner *s, CXType element, const marks *holder);
/* For a function, method or variable. */
marks marks_of_function(scanner *s, CXCursor cursor);

/* Whether a type is marked only because a macro like AYNA_ARRAY made it. That selects nothing. */
bool marks_are_of_macro(const marks *found);

/* Notes that a typedef may speak for the record or enum behind it. */
void marks_link_typedef(scanner *s, CXCursor alias);

/* An attribute's first argument; NULL without the attribute. */
const char *marks_text(const marks *found, attribute_id id);
uint32_t marks_flags(const marks *found);

/* Fills in the attributes that anything can have, and gives the name that files use. */
const char *marks_apply(const marks *found, const marks *holder, const char *name,
                        model_attributes *attributes);

#endif
