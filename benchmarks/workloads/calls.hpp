#ifndef BENCHMARKS_WORKLOADS_CALLS_HPP
#define BENCHMARKS_WORKLOADS_CALLS_HPP

#include <ayna/annotate.h>

struct AYNA() Point {
    float x, y, z;
};

struct AYNA() Target {
    float damage_taken = 0;
    AYNA() float hit(float damage, int times) {
        return damage_taken += damage * static_cast<float>(times);
    }
};

#endif
