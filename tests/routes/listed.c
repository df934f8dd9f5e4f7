#include "listed.h"

AYNA_MODULE(listed) {
    describe_listed(builder);
}
