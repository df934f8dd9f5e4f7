/* AYNA_RULE, AYNA_DEFAULT and AYNA_ALIAS, and the annotations on a declaration. */
#ifndef AYNA_GENERATOR_RULES_H
#define AYNA_GENERATOR_RULES_H

#include "generator/scan/attributes.h"

struct rule {
    rule *next;
    const char *pattern;        /* As it was written. For an alias, its word. */
    const char *type_pattern;   /* Or for a function's name, whose parameters are its members. */
    const char *member_pattern; /* NULL in a rule for types. */
    words texts;                /* The attributes, as they were written. */
    attribute_list attributes;
    bool is_for_function;
    bool selects; /* False for AYNA_DEFAULT. */
    bool has_matched;
    CXType instance; /* Where the pattern is one instance of a template. */
    place at;
};

/* Reads all of the unit's rules and aliases. */
void rules_read(scanner *s);
/* Reports the rules that have matched nothing. */
void rules_check(scanner *s);

bool pattern_matches(const char *pattern, const char *name);

/* The names that a pattern can know a type or typedef by. */
words rules_names_of(scanner *s, CXCursor type);
bool rule_matches_type(const rule *given, CXCursor type, words names);
bool rule_matches_member(const rule *given, const char *member);

/* Appends the attributes written on a declaration; false if it has no mark at all. */
bool rules_read_annotations(scanner *s, CXCursor cursor, attribute_list *list);

#endif
