/** An optional value for C. All zeroes is empty, and `value` means nothing while it is.
 *
 *      AYNA_OPTIONAL(float) limit = {true, 2.5f};
 */
#ifndef AYNA_OPTIONAL_H
#define AYNA_OPTIONAL_H

#include <ayna/annotate.h>
#include <ayna/api.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type. */
#define AYNA_OPTIONAL(Value)                                                                       \
    struct AYNA(ayna_optional) {                                                                   \
        bool has_value;                                                                            \
        Value value;                                                                               \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
