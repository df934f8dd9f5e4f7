#include "listed.h"

AYNA_MODULE(listed_cxx) {
    describe_listed(builder);
}
