/* A library whose macro type holds one that only its host describes. */
#include <ayna/phase.h>

#include "mixed.h"

#define SONG(X) X(ARRAY, Track, tracks, 2) X(FIELD, char *, title, owned, default("untitled"))
AYNA_STRUCT(Song, SONG);

AYNA_MODULE(songs) {
    AYNA_DESCRIBE(builder, Song);
}

AYNA_BUILD_AT_PHASE(songs, "gameplay")
