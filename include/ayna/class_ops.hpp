/** Fills `ayna_class_ops` for a C++ class.
 *
 *  The tables are static. GCC would make inline ones unique in the process, so that a library
 *  could never be unloaded, and its next build would be given the old tables. */
#ifndef AYNA_CLASS_OPS_HPP
#define AYNA_CLASS_OPS_HPP

#include <memory>
#include <new>
#include <type_traits>
#include <typeinfo>
#include <utility>

#include <ayna/adapter.h>

namespace ayna {
namespace detail {

template <class, template <class...> class Use, class... Arguments>
inline constexpr bool compiles_with = false;
template <template <class...> class Use, class... Arguments>
inline constexpr bool compiles_with<std::void_t<Use<Arguments...>>, Use, Arguments...> = true;
template <template <class...> class Use, class... Arguments>
inline constexpr bool compiles = compiles_with<void, Use, Arguments...>;

/** No exception may cross the runtime's frames. */
template <class Action>
bool attempt(Action &&action) noexcept {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        action();
    } catch (...) {
        return false;
    }
#else
    action();
#endif
    return true;
}

/** The runtime keeps track of constness itself. */
template <class T>
T &as(const void *object) {
    return *static_cast<T *>(const_cast<void *>(object));
}

template <class T>
void *address(T &object) {
    return const_cast<void *>(static_cast<const void *>(std::addressof(object)));
}

/** Plain data without a default constructor is made from zeroes. */
template <class T>
inline constexpr bool can_make =
    std::is_default_constructible_v<T> ||
    (std::is_trivially_copyable_v<T> && std::is_copy_constructible_v<T>);

/** Calls `emplace` with the constructor arguments for a new `T`. */
template <class T, class Emplace>
decltype(auto) with_default(Emplace &&emplace) {
    if constexpr (std::is_default_constructible_v<T>) {
        return emplace();
    } else {
        alignas(T) const unsigned char zeroes[sizeof(T)] = {};
        return emplace(as<T>(zeroes));
    }
}

template <class T>
using own_new = decltype(T::operator new(sizeof(T)));
template <class T>
using own_delete = decltype(T::operator delete(std::declval<void *>()));
template <class T>
using own_sized_delete = decltype(T::operator delete(std::declval<void *>(), sizeof(T)));

inline void *allocate(size_t size, size_t align) {
    return align > __STDCPP_DEFAULT_NEW_ALIGNMENT__
               ? ::operator new(size, std::align_val_t(align), std::nothrow)
               : ::operator new(size, std::nothrow);
}

inline void release(void *block, size_t align) {
    if (align > __STDCPP_DEFAULT_NEW_ALIGNMENT__)
        ::operator delete(block, std::align_val_t(align));
    else
        ::operator delete(block);
}

static constexpr ayna_heap_ops heap = {allocate, release};

template <class T>
constexpr void add_own_heap(ayna_class_ops &ops) {
    ops.allocate = [] {
        void *storage = nullptr;
        attempt([&] { storage = T::operator new(sizeof(T)); });
        return storage;
    };
    ops.deallocate = [](void *storage) {
        if constexpr (compiles<own_delete, T>)
            T::operator delete(storage);
        else if constexpr (compiles<own_sized_delete, T>)
            T::operator delete(storage, sizeof(T));
        else
            release(storage, alignof(T));
    };
}

template <class T>
constexpr void add_dynamic_type(ayna_class_ops &ops) {
    // The one dynamic_cast that needs no RTTI.
    ops.complete = [](const void *object) { return dynamic_cast<void *>(&as<T>(object)); };
#if defined(__cpp_rtti) || defined(_CPPRTTI)
    ops.rtti_name = [](const void *object) {
        const T *typed = static_cast<const T *>(object);
        return typed ? typeid(*typed).name() : typeid(T).name();
    };
#endif
    if constexpr (std::has_virtual_destructor_v<T> && std::is_destructible_v<T>)
        ops.delete_object = [](void *object) { std::default_delete<T>()(&as<T>(object)); };
}

template <class T, bool Copyable>
constexpr ayna_class_ops make_class_ops() {
    ayna_class_ops ops{};
    if constexpr (!can_make<T>)
        ops.flags |= AYNA_CLASS_NO_DEFAULT;
    else if constexpr (std::is_default_constructible_v<T> &&
                       !std::is_trivially_default_constructible_v<T>)
        ops.construct = [](void *storage) { return attempt([=] { ::new (storage) T; }); };

    if constexpr (!Copyable || !std::is_copy_constructible_v<T>)
        ops.flags |= AYNA_CLASS_NO_COPY;
    else if constexpr (!std::is_trivially_copy_constructible_v<T>)
        ops.copy = [](void *storage, const void *from) {
            return attempt([=] { ::new (storage) T(as<const T>(from)); });
        };

    if constexpr (std::is_destructible_v<T> && !std::is_trivially_destructible_v<T> &&
                  !std::is_abstract_v<T>)
        ops.destruct = [](void *object) { as<T>(object).T::~T(); };

    if constexpr (compiles<own_new, T>)
        add_own_heap<T>(ops);
    if constexpr (std::is_polymorphic_v<T>)
        add_dynamic_type<T>(ops);
    return ops;
}

} // namespace detail

/** The special members of `T`. `Copyable` is false where its copy constructor would not compile. */
template <class T, bool Copyable = true>
static constexpr ayna_class_ops class_ops = detail::make_class_ops<T, Copyable>();

} // namespace ayna

#endif
