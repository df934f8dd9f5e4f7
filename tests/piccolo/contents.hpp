/* What an object holds, found by walking it through the reflection interface. */
#ifndef TESTS_PICCOLO_CONTENTS_HPP
#define TESTS_PICCOLO_CONTENTS_HPP

#include <map>
#include <string>
#include <vector>

#include <ayna/ayna.h>

using tally = std::map<std::string, size_t>;

struct contents {
    /** A line for each value, with its path. Numbers are their bits as they lie in memory, so
     *  comparing these relies on neither `ayna_equal` nor Ayna's printing. */
    std::vector<std::string> lines;
    tally objects; /**< Structs, by short type name. */
    tally targets; /**< Those of them that are behind a pointer. */

    void add(ayna_ref value, const std::string &path = "");
};

void assert_same_contents(ayna_ref actual, ayna_ref expected);

#endif
