/** Ayna for C++: the C interface, and owners that release what it returns. */
#ifndef AYNA_AYNA_HPP
#define AYNA_AYNA_HPP

#include <memory>
#include <string_view>

#include <ayna/adapters.hpp>
#include <ayna/ayna.h>

namespace ayna {

/** Releases any of the things below with its own `destroy` call. */
struct deleter {
    void operator()(ayna_registry *registry) const { ayna_registry_destroy(registry); }
    void operator()(ayna_arena *arena) const { ayna_arena_destroy(arena); }
};

using registry_ptr = std::unique_ptr<ayna_registry, deleter>;
using arena_ptr = std::unique_ptr<ayna_arena, deleter>;

/** Owns a root. It converts to its reference, and `out()` is where a call stores a new one:
 *
 *      ayna::root scene;
 *      ayna_json_load(type, "scene.json", nullptr, scene.out(), &error);
 *      ayna_set_float(scene, "gravity", 9.8, &error);
 *
 *  It must end before its registry does. */
class root {
public:
    root() = default;
    root(root &&other) noexcept : ref_(other.release()) {}
    root(const root &) = delete;
    root &operator=(const root &) = delete;
    ~root() { ayna_destroy(ref_.data); }

    root &operator=(root &&other) noexcept {
        std::swap(ref_, other.ref_);
        return *this;
    }

    /** Destroys the object that it holds. */
    ayna_ref *out() {
        ayna_destroy(release().data);
        return &ref_;
    }

    /** Hands the object to the caller, who gives its `data` to `ayna_destroy`. */
    ayna_ref release() { return std::exchange(ref_, ayna_ref{}); }

    operator ayna_ref() const { return ref_; }
    explicit operator bool() const { return ref_.data != nullptr; }

    /** The object as the C++ class behind `type`; null if it is not one. */
    template <class T>
    T *as(const ayna_type *type) const {
        ayna_ref part{};
        return ayna_ref_cast(ref_, type, &part, nullptr) == AYNA_OK ? static_cast<T *>(part.data)
                                                                    : nullptr;
    }

private:
    ayna_ref ref_{};
};

/** Owns an `ayna_any`, in the same way. */
class any {
public:
    any() = default;
    any(any &&other) noexcept : any_(ayna_any_move(&other.any_)) {}
    any(const any &) = delete;
    any &operator=(const any &) = delete;
    ~any() { ayna_any_fini(&any_); }

    any &operator=(any &&other) noexcept {
        std::swap(any_, other.any_);
        return *this;
    }

    /** Releases the value that it holds. */
    ayna_any *out() {
        ayna_any_fini(&any_);
        return &any_;
    }

    const ayna_any *get() const { return &any_; }
    operator ayna_ref() const { return ayna_any_ref(&any_); }

private:
    ayna_any any_{};
};

inline std::string_view view(ayna_text_view text) {
    return text.text ? std::string_view(text.text, text.length) : std::string_view();
}

inline std::string_view view(const ayna_string &string) {
    return {ayna_string_text(&string), ayna_string_length(&string)};
}

} // namespace ayna

#endif
