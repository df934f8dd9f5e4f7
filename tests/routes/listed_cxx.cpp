#include "listed.h"

Color color_default() {
    return {{0x10, 0x20, 0x30}};
}

AYNA_MODULE(listed_cxx) {
    describe_listed(builder);
}
