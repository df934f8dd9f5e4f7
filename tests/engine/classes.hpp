// Engine types in C++, where a base need not start its object.
#ifndef TESTS_ENGINE_CLASSES_HPP
#define TESTS_ENGINE_CLASSES_HPP

#include <memory>
#include <string>
#include <vector>

#include <ayna/ayna.h>

namespace town {

struct AYNA() Prop {
    virtual ~Prop() = default;
    int weight = 0;
};

struct AYNA(interface) Listener {
    virtual ~Listener() = default;
    AYNA() virtual void hear(const std::string &words) = 0;
};

struct AYNA(was("Sentry")) Guard : Prop, Listener {
    void hear(const std::string &words) override { heard += words; }
    AYNA() void note(int number) { heard += std::to_string(number); }
    AYNA() void note(const std::string &words) { heard += "[" + words + "]"; }
    std::string heard;
};

struct AYNA() Crier {
    AYNA_WEAK(Listener) nearest {};
    AYNA_INTERFACE(Listener) audience {};
    AYNA_MULTICAST(void (*)(const std::string &)) cried {};
    AYNA_SUBTYPE(Listener) recruits {};
    std::vector<ayna_name> topics;
    std::vector<Guard> escort;
};

struct AYNA() Square {
    std::vector<std::unique_ptr<Listener>> crowd;
};

AYNA() inline void greet(Listener &listener) {
    listener.hear("hello");
}

} // namespace town

#endif
