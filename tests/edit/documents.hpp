// What the C++ tests of documents share.
#ifndef TESTS_EDIT_DOCUMENTS_HPP
#define TESTS_EDIT_DOCUMENTS_HPP

#include <string>

#include "differences.h"

inline std::string text_of(const ayna_document *document) {
    ayna_string text{};
    assert_ok(ayna_document_write(document, &text, &error));
    std::string copy = ayna_string_text(&text);
    ayna_string_fini(&text);
    return copy;
}

#endif
