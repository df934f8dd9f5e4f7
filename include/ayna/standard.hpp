/** How Ayna uses containers and smart pointers that have the standard interface.
 *
 *  For one that differs, specialise `ayna::adapter<T>`: derive from the matching `standard_...`
 *  struct and replace what differs. Members may throw. See docs/adapters.md. */
#ifndef AYNA_STANDARD_HPP
#define AYNA_STANDARD_HPP

#include <variant>

#include <ayna/class_ops.hpp>
#include <ayna/type.h>

namespace ayna {

/** Specialise it to adapt a container or smart pointer that lacks the standard interface. */
template <class T, class = void>
struct adapter {
    using is_standard = void;
};

namespace detail {

template <class T>
using has_order = typename T::key_compare;
template <class T>
using has_capacity = decltype(std::declval<T &>().reserve(std::declval<T &>().capacity()));
template <class T>
using member_swap = decltype(std::declval<T &>().swap(std::declval<T &>()));

template <class T>
void swap_containers(void *a, void *b) {
    attempt([=] {
        if constexpr (compiles<member_swap, T> && std::is_swappable_v<T>) {
            as<T>(a).swap(as<T>(b));
        } else {
            // By construction alone, since an element may have no assignment.
            T held(std::move(as<T>(a)));
            as<T>(a).~T();
            ::new (a) T(std::move(as<T>(b)));
            as<T>(b).~T();
            ::new (b) T(std::move(held));
        }
    });
}

} // namespace detail

// Strings ----------------------------------------------------------------------------------------

template <class T>
struct standard_string {
    static const char *text(const T &string) { return string.c_str(); }
    static size_t size(const T &string) { return static_cast<size_t>(string.size()); }
    static void assign(T &string, const char *text, size_t length) { string.assign(text, length); }
};

// Lists ------------------------------------------------------------------------------------------

template <class T>
struct standard_list {
    static size_t size(const T &list) { return static_cast<size_t>(list.size()); }
    static decltype(auto) at(T &list, size_t index) { return list[index]; }

    /** Leave it out if the elements are not contiguous. */
    template <class List = T>
    static auto data(List &list) -> decltype(list.data()) {
        return list.data();
    }

    static void insert(T &list, size_t index, size_t count) {
        using element = typename T::value_type;
        size_t had = size(list);
        if constexpr (detail::compiles<detail::has_capacity, T> &&
                      !std::is_nothrow_move_constructible_v<element>)
            grow_by_moving(list, had + count);
        if constexpr (std::is_default_constructible_v<element>)
            list.resize(had + count);
        else
            detail::with_default<element>([&](auto &zero) { list.resize(had + count, zero); });
        for (size_t i = had; i-- > index;)
            exchange(at(list, i), at(list, i + count));
    }

    static void erase(T &list, size_t index, size_t count) {
        for (size_t i = index; i + count < size(list); i++)
            exchange(at(list, i), at(list, i + count));
        for (size_t left = count; left > 0; left--)
            list.pop_back();
    }

private:
    /** A vector copies elements whose move may throw, and a copy may drop members. */
    static void grow_by_moving(T &list, size_t wanted) {
        if (wanted <= list.capacity())
            return;
        T grown;
        grown.reserve(wanted > 2 * size(list) ? wanted : 2 * size(list));
        for (auto &element : list)
            grown.push_back(std::move(element));
        list.swap(grown);
    }

    template <class Element>
    static void exchange(Element &&a, Element &&b) {
        using std::swap;
        if constexpr (!std::is_reference_v<Element>)
            swap(std::forward<Element>(a), std::forward<Element>(b));
        else if constexpr (std::is_swappable_v<Element>)
            swap(a, b);
        else
            detail::swap_containers<std::remove_reference_t<Element>>(&a, &b);
    }
};

// Maps and sets ----------------------------------------------------------------------------------

template <class T>
struct standard_set {
    using key = typename T::key_type;
    static constexpr bool is_ordered = detail::compiles<detail::has_order, T>;

    static size_t size(const T &set) { return static_cast<size_t>(set.size()); }
    static void erase(T &set, const key &entry) { set.erase(entry); }
    static void clear(T &set) { set.clear(); }

    /** Calls `visit(key, value)` until it returns false. In a set, the value is the key. */
    template <class Visit>
    static void each(T &set, Visit visit) {
        for (auto &entry : set)
            if (!visit(entry, entry))
                return;
    }

    static auto *find(T &set, const key &entry) {
        auto found = set.find(entry);
        return found == set.end() ? nullptr : std::addressof(*found);
    }

    static auto &insert(T &set, const key &entry) { return *set.insert(set.end(), entry); }
};

template <class T>
struct standard_map : standard_set<T> {
    using key = typename T::key_type;

    template <class Visit>
    static void each(T &map, Visit visit) {
        for (auto &entry : map)
            if (!visit(entry.first, entry.second))
                return;
    }

    static auto *find(T &map, const key &entry) {
        auto found = map.find(entry);
        return found == map.end() ? nullptr : std::addressof(found->second);
    }

    static auto &insert(T &map, const key &entry) {
        // Files and copies give their keys in order, so the hint saves a search.
        auto emplace = [&](auto &...zero) { return map.try_emplace(map.end(), entry, zero...); };
        return detail::with_default<typename T::mapped_type>(emplace)->second;
    }
};

// Optionals and variants -------------------------------------------------------------------------

template <class T>
struct standard_optional {
    static auto *get(T &optional) { return optional ? std::addressof(*optional) : nullptr; }
    static void reset(T &optional) { optional.reset(); }

    static void emplace(T &optional) {
        detail::with_default<std::remove_reference_t<decltype(*optional)>>(
            [&](auto &...zero) { optional.emplace(zero...); });
    }
};

template <class T>
struct standard_variant {
    static size_t index(const T &variant) { return variant.index(); }

    static void *get(T &variant) {
        if (variant.valueless_by_exception())
            return nullptr;
        return std::visit([](auto &live) { return detail::address(live); }, variant);
    }

    template <size_t First = 0>
    static void emplace(T &variant, size_t index) {
        if constexpr (First < std::variant_size_v<T>) {
            using alternative = std::variant_alternative_t<First, T>;
            if (index != First)
                emplace<First + 1>(variant, index);
            else if constexpr (detail::can_make<alternative>)
                detail::with_default<alternative>(
                    [&](auto &...zero) { variant.template emplace<First>(zero...); });
        }
    }
};

// Smart pointers ---------------------------------------------------------------------------------

/** Like `std::unique_ptr`. An adapter may add `type_name(const T &)`. One for a shared pointer
 *  whose count is in the object adds `use_count(const T &)`. */
template <class T>
struct standard_pointer {
    /** False if its destructor leaves an owned target alone. */
    static constexpr bool frees_target = true;

    static auto *get(const T &pointer) { return pointer.get(); }

    template <class Target>
    static void set(T &pointer, Target *target, const ayna_type * /*dynamic_type*/) {
        pointer.reset(target);
    }

    /** Empties it without freeing an owned target. */
    static void detach(T &pointer) { static_cast<void>(pointer.release()); }
};

namespace detail {

/** What `std::shared_ptr` and `std::weak_ptr` have in common. */
template <class T>
struct sharing_pointer {
    using target = typename T::element_type;
    static constexpr bool frees_target = true;
    static void detach(T &pointer) { pointer.reset(); }

    static bool share(T &pointer, target *object, const void *other, const ayna_pointer_ops &ops) {
        std::shared_ptr<const void> owner;
        if (!ops.lend_owner || !ops.lend_owner(other, "std", &owner))
            return false;
        pointer = std::shared_ptr<target>(owner, object);
        return true;
    }
};

} // namespace detail

template <class Target>
struct adapter<std::shared_ptr<Target>> : detail::sharing_pointer<std::shared_ptr<Target>> {
    using pointer_type = std::shared_ptr<Target>;
    static Target *get(const pointer_type &pointer) { return pointer.get(); }
    static size_t use_count(const pointer_type &pointer) {
        return static_cast<size_t>(pointer.use_count());
    }
    static std::shared_ptr<const void> owner(const pointer_type &pointer) { return pointer; }

    static void set(pointer_type &pointer, Target *target, const ayna_type * /*dynamic_type*/) {
        // Unlike reset(), this conversion does not delete the target when it throws.
        std::unique_ptr<Target> sole(target);
        struct disarm {
            std::unique_ptr<Target> &sole;
            ~disarm() { static_cast<void>(sole.release()); }
        } guard{sole};
        pointer = std::move(sole);
    }
};

template <class Target>
struct adapter<std::weak_ptr<Target>> : detail::sharing_pointer<std::weak_ptr<Target>> {
    static Target *get(const std::weak_ptr<Target> &pointer) { return pointer.lock().get(); }
};

} // namespace ayna

#endif
