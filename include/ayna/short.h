/** The short marks `[[reflect]]` and `[[noreflect]]`, which mean `AYNA()` and `AYNA(skip)`.
 *
 *  They are macros, so include this after any header that uses either name, as GLM's do. */
#ifndef AYNA_SHORT_H
#define AYNA_SHORT_H

#include <ayna/annotate.h>

#ifdef AYNA_GENERATOR
#define reflect clang::annotate("reflect")
#define noreflect clang::annotate("noreflect")
#else
#define reflect
#define noreflect
#endif

#endif
