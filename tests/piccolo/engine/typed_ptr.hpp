/* An engine's own pointer, which remembers its object's type by name, and Ayna's adapter for it. */
#ifndef TESTS_PICCOLO_ENGINE_TYPED_PTR_HPP
#define TESTS_PICCOLO_ENGINE_TYPED_PTR_HPP

#include <string>
#include <utility>

#include <ayna/annotate.h>
#include <ayna/standard.hpp>

namespace piccolo {

/** Copies are shallow and the destructor frees nothing: deleting the object is up to the holder. */
template <class T>
class AYNA(adapter(owned)) TypedPtr {
public:
    TypedPtr() = default;
    TypedPtr(std::string type_name, T *object)
        : m_type_name(std::move(type_name)), m_object(object) {}

    const std::string &type_name() const { return m_type_name; }
    T *object() const { return m_object; }

    /** Null unless the stored name is `name`, which must be that of `Subtype`. */
    template <class Subtype>
    Subtype *as(const char *name) const {
        return m_type_name == name ? static_cast<Subtype *>(m_object) : nullptr;
    }

private:
    std::string m_type_name;
    T *m_object = nullptr;
};

} // namespace piccolo

template <class T>
struct ayna::adapter<piccolo::TypedPtr<T>> {
    using pointer = piccolo::TypedPtr<T>;
    static constexpr bool frees_target = false;

    static T *get(const pointer &from) { return from.object(); }
    static const char *type_name(const pointer &from) { return from.type_name().c_str(); }
    static void detach(pointer &from) { from = pointer(); }

    static void set(pointer &to, T *target, const ayna_type *type) {
        to = pointer(ayna_type_short_name(type), target);
    }
};

#endif
