#include "text/read/lines.h"

#include "text/encoding.h"

enum { STRIDE = 512 };

static ayna_spot advance(ayna_spot spot, const char *text, size_t from, size_t to) {
    for (size_t at = from; at < to; at++) {
        if (text[at] != '\r' && text[at] != '\n')
            spot.column += !ayna_is_continuation(text[at]);
        else if (text[at] == '\r' || at == 0 || text[at - 1] != '\r')
            spot = (ayna_spot){spot.line + 1, 1};
    }
    return spot;
}

/* Without memory for more spots, it counts on from the last that there is. */
ayna_spot ayna_lines_find(ayna_lines *lines, const char *text, size_t offset) {
    size_t known = offset / STRIDE < lines->count ? offset / STRIDE : lines->count;
    ayna_spot spot = known ? lines->data[known - 1] : (ayna_spot){1, 1};
    for (; known < offset / STRIDE; known++) {
        spot = advance(spot, text, known * STRIDE, (known + 1) * STRIDE);
        if (known == lines->count)
            (void)AYNA_ARRAY_PUSH(lines, spot);
    }
    return advance(spot, text, known * STRIDE, offset);
}
