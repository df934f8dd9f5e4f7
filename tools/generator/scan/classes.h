/* What C++ adds to a record: bases and special members. */
#ifndef AYNA_GENERATOR_CLASSES_H
#define AYNA_GENERATOR_CLASSES_H

#include "generator/scan/scanner.h"

typedef struct class_base {
    struct class_base *next;
    CXCursor specifier;
    CXType type; /* Not a record where it depends on a template's arguments. */
} class_base;

typedef LIST(class_base) class_base_list;

/* The direct bases, as far as they are known without asking the compiler. */
class_base_list class_bases(scanner *s, CXCursor record);
/* Asks for a base that is not known yet. */
bool class_resolve_base(scanner *s, CXCursor record, class_base *base);

/* The AYNA_TYPE_CUSTOM flags. */
uint32_t class_flags(scanner *s, CXCursor record);
/* Whether it needs an `ayna_class_ops`, and whether a copy of it would compile. */
model_class class_kind(scanner *s, CXType record);

bool class_is_trivially_copyable(scanner *s, CXType type);

#endif
