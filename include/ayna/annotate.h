/** Marks for `ayna gen`. They expand to nothing in the real build. See docs/marking.md. */
#ifndef AYNA_ANNOTATE_H
#define AYNA_ANNOTATE_H

#ifdef AYNA_GENERATOR

#define AYNA(...) __attribute__((annotate("ayna:" #__VA_ARGS__)))
#define AYNA_RULE(...) AYNA_STATEMENT("ayna-rule:" #__VA_ARGS__, __COUNTER__)
#define AYNA_DEFAULT(...) AYNA_STATEMENT("ayna-default:" #__VA_ARGS__, __COUNTER__)
#define AYNA_ALIAS(...) AYNA_STATEMENT("ayna-alias:" #__VA_ARGS__, __COUNTER__)

/* An annotation needs a declaration to sit on. */
#define AYNA_STATEMENT(text, number) AYNA_NUMBERED_STATEMENT(text, number)
#define AYNA_NUMBERED_STATEMENT(text, number)                                                      \
    typedef int ayna_statement_##number __attribute__((annotate(text)));

#else

/** Marks a declaration, and gives it attributes: `AYNA(range(0, 100), default(100))`. */
#define AYNA(...)
/** The same for whatever a pattern matches: `AYNA_RULE("Enemy.health", range(0, 100))`. */
#define AYNA_RULE(...)
/** Like a rule, but it selects nothing, and a declaration's own attributes win over it. */
#define AYNA_DEFAULT(...)
/** Gives a word in an engine's own annotations a meaning: `AYNA_ALIAS("Disable", skip)`. */
#define AYNA_ALIAS(...)

#endif

#endif
