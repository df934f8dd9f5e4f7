/** Marks for `ayna gen`. They expand to nothing in the real build. See docs/marking.md. */
#ifndef AYNA_ANNOTATE_H
#define AYNA_ANNOTATE_H

#ifdef AYNA_GENERATOR
#define AYNA(...) __attribute__((annotate("ayna:" #__VA_ARGS__)))
#else
#define AYNA(...)
#endif

#endif
