/* Names of types, built from their structure so that every compiler gives the same ones. */
#ifndef AYNA_GENERATOR_SPELLING_H
#define AYNA_GENERATOR_SPELLING_H

#include "generator/scan/scanner.h"

/* The qualified name of a type, template, typedef or namespace, as rules see it. */
const char *spell_source_name(scanner *s, CXCursor cursor);

/* A type's identity: its name after any `name` attribute, without outer qualifiers. */
const char *spell_name(scanner *s, CXType type);

/* Code for a type, without outer qualifiers. */
spelling spell_code(scanner *s, CXType type);

/* The name of a pointer to a function of this type, and code for one; for a method, give its
 * class. Neither says `noexcept`, and the code does not say `const`. */
const char *spell_pointer_name(scanner *s, CXType function);
spelling spell_pointer_code(scanner *s, CXType function, const char *class_code);

/* Code for what is called `member` in a namespace, record or enum. */
spelling spell_member(scanner *s, CXCursor scope, const char *member);

/* Code for one argument of a template's instance. */
spelling spell_argument(scanner *s, CXType instance, unsigned index);

/* If `type` is, holds or points to a type that has no name, that is called `name` from now on.
 * `value` is an expression of `type`. */
void spell_unnamed(scanner *s, CXType type, const char *name, spelling value);

#endif
