/* The state of one round of the scan, and libclang made convenient.
 *
 * A round parses the headers and builds the whole model. Some things only the compiler can tell,
 * like the value of a macro; a round that meets those notes them as questions, and is followed by
 * another in which they are appended to the source. Only the last round's diagnostics are shown. */
#ifndef AYNA_GENERATOR_SCANNER_H
#define AYNA_GENERATOR_SCANNER_H

#include <clang-c/Index.h>

#include "generator/model.h"

typedef struct questions questions;
typedef struct marks marks;
typedef struct attribute attribute;
typedef struct rule rule;
typedef struct job job;
typedef struct control control;
typedef struct callback callback;

typedef struct node {
    struct node *next;
    CXCursor cursor;
} node;

typedef LIST(node) nodes;
typedef LIST(attribute) attribute_list;

/* What is known of a type, template, typedef or function. */
typedef struct declaration {
    CXCursor cursor; /* The canonical one. It comes first because it is the key. */
    bool is_indexed;
    node *listed;   /* A function's place in `functions`. */
    nodes typedefs; /* Those that may give attributes to the type itself. */
    const marks *marks;
    const char *name; /* For a type without one: what it is called, and how code reaches it. */
    spelling code;
    const char *instance_name; /* From `instance`. */
    model_type *type;
    bool is_being_judged;
} declaration;

typedef struct scanner {
    model *module;
    pool *memory;
    bool is_cxx;
    CXTranslationUnit unit;
    questions *questions;

    words messages;
    GHashTable *said;
    bool has_failed;

    GHashTable *declarations;
    /* What namespaces hold, by qualified name. Each entry is a `nodes`. */
    GHashTable *types, *values, *used_namespaces;
    nodes declared;  /* Types, templates and typedefs that can be selected. */
    nodes functions; /* With methods and variables; each by its last declaration. */
    nodes constants; /* Outside classes: enumerators, variables and, if asked for, macros. */
    nodes annotated; /* Everything that carries an annotation. */
    LIST(rule) rules;
    LIST(rule) aliases;
    bool has_function_rules;

    LIST(job) jobs;
    LIST(control) controls;
    LIST(callback) callbacks;
} scanner;

/* A message is shown once, however many instances of a template give it. */
void scan_say(scanner *s, place at, const char *severity, const char *message);
/* Gives false. */
bool scan_error(scanner *s, place at, const char *format, ...) G_GNUC_PRINTF(3, 4);

declaration *declaration_of(scanner *s, CXCursor cursor);

const char *scan_keep(scanner *s, CXString string);
place place_at(scanner *s, CXSourceLocation location);

const char *cursor_name(scanner *s, CXCursor cursor);
place cursor_place(scanner *s, CXCursor cursor);
nodes cursor_children(scanner *s, CXCursor cursor);
void nodes_add(scanner *s, nodes *list, CXCursor cursor);
bool cursor_is_record(CXCursor cursor);
bool cursor_is_template(CXCursor cursor);
bool cursor_is_function(CXCursor cursor);
bool cursor_is_private(CXCursor cursor);
bool cursor_is_in_std(scanner *s, CXCursor cursor);
/* Whether it is scanned as C, or declared inside `extern "C"`. */
bool cursor_is_c(scanner *s, CXCursor cursor);
/* Its definition if it has one; else itself. */
CXCursor cursor_defined(CXCursor cursor);
/* The namespace, type or unit that it is a member of. */
CXCursor cursor_scope(CXCursor cursor);
/* What lists a record's bases, methods and attributes: for an instance, its template. */
CXCursor cursor_body(scanner *s, CXCursor record);

/* The text of the file that holds a location, and the location's offset in it. NULL if none. */
const char *source_at(scanner *s, CXSourceLocation location, size_t *offset);

/* Every data member of a record, with an unnamed one for each anonymous struct or union. */
nodes type_fields(scanner *s, CXType record);
/* The definition behind a record or enum, through any typedefs. */
CXCursor type_declaration(CXType type);
/* Removes one typedef or keyword from the outside; false if there is none. */
bool type_unwrap(CXType *type);
/* Removes them all, but keeps those of an element or a pointer's target. */
CXType type_peel(CXType type);
/* Canonical, and without outer qualifiers. */
CXType type_bare(CXType type);
enum CXTypeKind type_kind(CXType type);
bool type_is_reference(CXType type);
bool type_is_function(CXType type);
bool type_is_simd(CXType type);
bool type_is_const(CXType type);
bool type_is_unsigned(CXType type);
/* Of any width, and characters too; neither bool nor an enum. */
bool type_is_integer(CXType type);

/* A parameter's type as it is written; for an array or a function, the pointer that is passed. */
CXType type_parameter(CXType function, unsigned index);

/* A doc comment without its markers; NULL if there is none. */
const char *cursor_doc(scanner *s, CXCursor cursor);

#endif
