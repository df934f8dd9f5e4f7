// C++ functions, methods, constructors and properties.
#ifndef TESTS_FUNCTIONS_CPP_API_HPP
#define TESTS_FUNCTIONS_CPP_API_HPP

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <ayna/annotate.h>

namespace zoo {

struct AYNA(interface, methods) Speaker {
    virtual ~Speaker() = default;
    virtual std::string speak(int times = 1) const = 0;
};

struct AYNA(methods) Tracked {
    virtual ~Tracked() = default;
    int bump() { return ++bumps; }
    int bumps = 0;
};

struct Collar {
    std::string label = "plain";
    int size = 1;
};

class AYNA(methods, strip_prefix("m_")) Dog : public Tracked, public Speaker {
public:
    Dog() = default;
    explicit Dog(std::string name, int age = 3) : m_name(std::move(name)), m_age(age) {}

    std::string speak(int times) const override {
        return m_name + std::string(static_cast<size_t>(times), '!');
    }

    const char *feed(int) { return "int"; }
    const char *feed(double) { return "double"; }
    const char *feed(const std::string &) { return "string"; }
    const char *feed(const Tracked &) { return "tracked"; }
    const char *feed(const Dog &) { return "dog"; }
    const char *feed(float, int) { return "float, int"; }
    const char *feed(int, float) { return "int, float"; }
    const char *mood() { return "mutable"; }
    const char *mood() const { return "const"; }

    void swap_name(std::string &other) { m_name.swap(other); }
    Collar &collar() { return m_collar; }
    void adopt(std::unique_ptr<Dog> puppy) { m_puppies.push_back(std::move(puppy)); }
    Dog *puppy(size_t index) const { return m_puppies.at(index).get(); }
    static int legs() { return 4; }

    AYNA(getter("years")) int years() const { return m_age * 7; }
    AYNA(setter("years")) void set_years(int years) {
        if (years < 0)
            throw std::invalid_argument("not born yet");
        m_age = years / 7;
    }
    AYNA(getter("title")) std::string title() const { return "Sir " + m_name; }
    AYNA(setter("title")) void set_title(const std::string &title) { m_name = title.substr(4); }

    AYNA() static constexpr int oldest = 29;
    AYNA() static inline std::string kennel = "north";

private:
    AYNA() int secret() const { return m_age + 100; }

    std::string m_name = "dog";
    int m_age = 1;
    Collar m_collar;
    std::vector<std::unique_ptr<Dog>> m_puppies;
};

AYNA() inline size_t letters(std::string_view text) {
    return text.size();
}
AYNA() inline int or_zero(std::optional<int> number) {
    return number.value_or(0);
}
AYNA() inline const std::string &same(const std::string &text) {
    return text; // NOLINT(bugprone-return-const-ref-from-parameter): the case under test.
}
AYNA() inline std::unique_ptr<Speaker> make_speaker() {
    return std::make_unique<Dog>("made");
}
AYNA() inline std::string hear(const Speaker *speaker) {
    return speaker ? speaker->speak(2) : "silence";
}

AYNA() inline std::shared_ptr<Dog> share_dog() {
    return std::make_shared<Dog>();
}
AYNA() inline long owners(const std::shared_ptr<Speaker> &speaker) {
    return speaker.use_count();
}

AYNA() inline size_t which(const std::variant<float, int, std::string> &value) {
    return value.index();
}
AYNA() inline const char *maybe(std::optional<int>) {
    return "number";
}
AYNA() inline const char *maybe(const std::optional<std::string> &) {
    return "text";
}

AYNA() inline const char *take(const char *) {
    return "pointer";
}
AYNA() inline const char *take(const std::string &) {
    return "copy";
}
AYNA() inline const char *take(std::string &&) {
    return "move";
}

} // namespace zoo

#endif
