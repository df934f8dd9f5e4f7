// Functions and properties whose arguments and results could outlive their storage.
#ifndef TESTS_FUNCTIONS_LIFETIMES_HPP
#define TESTS_FUNCTIONS_LIFETIMES_HPP

#include <cstdlib>
#include <cstring>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <ayna/annotate.h>

struct Part {
    int size = 1;
    int weight = 2;
};

struct Label {
    const char *text;
};

inline char *copy_of(const char *text) {
    size_t size = std::strlen(text) + 1;
    return static_cast<char *>(std::memcpy(std::malloc(size), text, size));
}

inline void free_text(char *text) {
    std::free(text);
}

struct AYNA() Door {
    AYNA() int open() { return 1; }
};
struct AYNA() Till {
    AYNA() int open() { return 2; }
};
struct AYNA() Kiosk : Door, Till {};

struct AYNA() Shop {
    std::unique_ptr<Part> unique = std::make_unique<Part>();
    std::shared_ptr<Part> shared = std::make_shared<Part>();
    std::optional<Part> spare = Part{};
    std::vector<Part> stock{Part{}};
    std::unique_ptr<std::string> motto = std::make_unique<std::string>("buy");
    std::string name = "a shop whose name is too long to be inline";
    char sign[8] = "open";
    float prices[2] = {1, 2};
    Part *none = nullptr;
    Part fitted;
    const char *kept = nullptr;

    AYNA(getter("label")) Label label() const { return {name.c_str()}; }
    AYNA(getter("self")) Shop *self() { return this; }
    AYNA(getter("receipt"), owned(free_text)) char *receipt() const { return copy_of("paid"); }
    AYNA(getter("title")) const char *title() const { return name.c_str(); }
    AYNA(setter("title")) void set_title(const std::string &title) { name = title; }
    AYNA(setter("fitting")) void set_fitting(Part part) { fitted = part; }
    AYNA(setter("note")) void set_note(AYNA(keeps) const char *note) { kept = note; }
    AYNA(setter("sizing")) void set_sizing(int size) { fitted.size = size; }
    AYNA(setter("sizing")) void set_sizing(const std::string &size) { name = size; }

    AYNA() void stir(int) {}
    AYNA() void stir(double) {}
};

AYNA() inline const char *tail(const std::string &text) {
    return text.c_str() + 1;
}
AYNA() inline char *capital(char *text) {
    text[0] = 'X';
    return text;
}
AYNA() inline const char &initial(const std::string &text) {
    return text[0];
}
AYNA() inline const int *address(const int &number) {
    return &number;
}

AYNA() inline void scrap(AYNA(consumes) Part *part) {
    delete part;
}
AYNA() inline void shred(AYNA(consumes) char *text) {
    std::free(text);
}
AYNA() inline size_t swallow(std::string &&text) {
    return std::string(std::move(text)).size();
}
AYNA() inline void pin(AYNA(keeps) const int &) {}

AYNA() inline void fill(AYNA(out, count(size)) char *text, size_t size) {
    std::memset(text, '-', size - 1);
    text[size - 1] = '\0';
}
AYNA() inline char last(AYNA(count(size)) const char *text, size_t size) {
    return text[size - 1];
}
AYNA() inline float total(AYNA(count(count)) const float *values, int count = 3) {
    return count ? values[0] + total(values + 1, count - 1) : 0;
}
AYNA() inline int weigh(AYNA(count(count)) Part *parts, int count) {
    return count ? parts[count - 1].weight : 0;
}

#endif
