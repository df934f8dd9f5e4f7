/** Fills the container tables of <ayna/adapter.h> from C++ adapters. Generated code uses it. */
#ifndef AYNA_ADAPTERS_HPP
#define AYNA_ADAPTERS_HPP

#include <cstring>

#include <ayna/descriptor.h>
#include <ayna/standard.hpp>

namespace ayna {
namespace detail {

template <class T>
using is_standard = typename adapter<T>::is_standard;
template <class T, template <class> class Standard>
using adapter_or = std::conditional_t<compiles<is_standard, T>, Standard<T>, adapter<T>>;

template <class T>
constexpr ayna_container_ops container_ops() {
    ayna_container_ops ops{};
    if constexpr (std::is_move_constructible_v<T>)
        ops.swap = swap_containers<T>;
    return ops;
}

template <class T, class A = adapter_or<T, standard_string>>
static constexpr ayna_string_ops string_table = {
    [](const void *string, size_t *length) -> const char * {
        *length = A::size(as<T>(string));
        return A::text(as<T>(string));
    },
    [](void *string, const char *text, size_t length) {
        return attempt([=] { A::assign(as<T>(string), text, length); });
    }};

template <class A, class T>
using list_data = decltype(A::data(std::declval<T &>()));

/** Elements that cannot move can only leave at the end, and only a deque can add them there. */
template <class T, class Element, bool CanGrow>
constexpr void add_changes_at_the_end(ayna_list_ops &ops) {
    if constexpr (CanGrow && std::is_default_constructible_v<Element>)
        ops.insert = [](void *list, size_t index, size_t count) {
            T &elements = as<T>(list);
            bool has_grown = attempt([&] {
                while (elements.size() < index + count)
                    elements.emplace_back();
            });
            while (!has_grown && elements.size() > index)
                elements.pop_back();
            return has_grown;
        };
    ops.erase = [](void *list, size_t index, size_t /*count*/) {
        while (as<T>(list).size() > index)
            as<T>(list).pop_back();
        return true;
    };
    ops.changes_only_at_end = true;
}

template <class T, class A = adapter_or<T, standard_list>>
constexpr ayna_list_ops make_list_table() {
    using reference = decltype(A::at(std::declval<T &>(), 0));
    constexpr bool is_packed = !std::is_reference_v<reference>;
    using element = std::conditional_t<is_packed, bool, std::remove_reference_t<reference>>;
    ayna_list_ops ops{};
    ops.size = [](const void *list) -> size_t { return A::size(as<T>(list)); };
    if constexpr (is_packed) {
        ops.get_bit = [](const void *list, size_t index) -> bool {
            return A::at(as<T>(list), index);
        };
        ops.set_bit = [](void *list, size_t index, bool value) {
            A::at(as<T>(list), index) = value;
        };
    } else if constexpr (compiles<list_data, A, T>) {
        ops.data = [](const void *list) -> void * { return A::data(as<T>(list)); };
    } else {
        ops.at = [](const void *list, size_t index) { return address(A::at(as<T>(list), index)); };
    }
    if constexpr (std::is_move_constructible_v<element>) {
        if constexpr (can_make<element>)
            ops.insert = [](void *list, size_t index, size_t count) {
                return attempt([=] { A::insert(as<T>(list), index, count); });
            };
        ops.erase = [](void *list, size_t index, size_t count) {
            return attempt([=] { A::erase(as<T>(list), index, count); });
        };
    } else {
        add_changes_at_the_end<T, element, !compiles<list_data, A, T>>(ops);
    }
    return ops;
}

template <class T, class A>
constexpr ayna_map_ops make_map_table() {
    using key = typename A::key;
    using value =
        std::remove_pointer_t<decltype(A::find(std::declval<T &>(), std::declval<const key &>()))>;
    ayna_map_ops ops{};
    ops.is_ordered = A::is_ordered;
    ops.size = [](const void *map) -> size_t { return A::size(as<T>(map)); };
    ops.each = [](const void *map, ayna_entry_fn visit, void *user) {
        bool goes_on = true;
        A::each(as<T>(map), [&](auto &entry_key, auto &entry_value) {
            return goes_on = visit(user, address(entry_key), address(entry_value));
        });
        return goes_on;
    };
    ops.find = [](const void *map, const void *entry) {
        const void *found = nullptr;
        attempt([&] { found = A::find(as<T>(map), as<key>(entry)); });
        return const_cast<void *>(found);
    };
    if constexpr (can_make<std::remove_const_t<value>> || std::is_const_v<value>)
        ops.insert = [](void *map, const void *entry, bool *added) {
            size_t had = A::size(as<T>(map));
            void *inserted = nullptr;
            attempt([&] { inserted = address(A::insert(as<T>(map), as<key>(entry))); });
            *added = A::size(as<T>(map)) > had;
            return inserted;
        };
    ops.erase = [](void *map, const void *entry) {
        attempt([=] { A::erase(as<T>(map), as<key>(entry)); });
    };
    ops.clear = [](void *map) { A::clear(as<T>(map)); };
    return ops;
}

template <class T, class A = adapter_or<T, standard_optional>>
static constexpr ayna_choice_ops optional_table = {
    [](const void *optional) -> size_t { return A::get(as<T>(optional)) != nullptr; },
    [](const void *optional) {
        return const_cast<void *>(static_cast<const void *>(A::get(as<T>(optional))));
    },
    [](void *optional, size_t index) {
        A::reset(as<T>(optional));
        if constexpr (can_make<std::remove_pointer_t<decltype(A::get(std::declval<T &>()))>>)
            return index == 0 || attempt([=] { A::emplace(as<T>(optional)); });
        else
            return index == 0;
    }};

template <class T, class A = adapter_or<T, standard_variant>>
static constexpr ayna_choice_ops variant_table = {
    [](const void *variant) -> size_t { return A::index(as<T>(variant)); },
    [](const void *variant) -> void * { return A::get(as<T>(variant)); },
    [](void *variant, size_t index) {
        return attempt([=] { A::emplace(as<T>(variant), index); }) &&
               A::index(as<T>(variant)) == index;
    }};

template <class A, class T>
using pointer_target = std::remove_pointer_t<decltype(A::get(std::declval<const T &>()))>;
template <class A, class T>
using pointer_set =
    decltype(A::set(std::declval<T &>(), std::declval<pointer_target<A, T> *>(), nullptr));
template <class A, class T>
using pointer_type_name = decltype(A::type_name(std::declval<const T &>()));
template <class A, class T>
using pointer_use_count = decltype(A::use_count(std::declval<const T &>()));
template <class A, class T>
using pointer_owner = decltype(A::owner(std::declval<const T &>()));
template <class A>
using pointer_share = decltype(&A::share);

template <class T, class A>
constexpr void add_sharing(ayna_pointer_ops &ops) {
    using target = pointer_target<A, T>;
    if constexpr (compiles<pointer_use_count, A, T>)
        ops.use_count = [](const void *pointer) -> size_t { return A::use_count(as<T>(pointer)); };
    if constexpr (compiles<pointer_owner, A, T>)
        ops.lend_owner = [](const void *pointer, const char *family, void *owner) {
            if (std::strcmp(family, "std") != 0)
                return false;
            as<std::shared_ptr<const void>>(owner) = A::owner(as<T>(pointer));
            return true;
        };
    ops.share = [](void *pointer, void *object, const void *other,
                   const ayna_pointer_ops *other_ops) {
        if constexpr (compiles<pointer_share, A>) {
            return A::share(as<T>(pointer), static_cast<target *>(object), other, *other_ops);
        } else { // The count is in the object, so any pointer to it is an owner.
            static_cast<void>(other);
            return !other_ops->lend_owner &&
                   attempt([=] { A::set(as<T>(pointer), static_cast<target *>(object), nullptr); });
        }
    };
}

template <class T, class A = adapter_or<T, standard_pointer>>
constexpr ayna_pointer_ops make_pointer_table() {
    ayna_pointer_ops ops{};
    ops.frees_target = A::frees_target;
    ops.get = [](const void *pointer) {
        return const_cast<void *>(static_cast<const void *>(A::get(as<T>(pointer))));
    };
    ops.detach = [](void *pointer) { A::detach(as<T>(pointer)); };
    if constexpr (compiles<pointer_set, A, T>)
        ops.set = [](void *pointer, void *object, const ayna_type *type) {
            return attempt(
                [=] { A::set(as<T>(pointer), static_cast<pointer_target<A, T> *>(object), type); });
        };
    if constexpr (compiles<pointer_type_name, A, T>)
        ops.type_name = [](const void *pointer) -> const char * {
            return A::type_name(as<T>(pointer));
        };
    add_sharing<T, A>(ops);
    return ops;
}

template <class Element>
constexpr ayna_block_ops make_block_table() {
    ayna_block_ops ops{};
    if constexpr (std::is_default_constructible_v<Element>)
        ops.create = [](size_t count) {
            void *block = nullptr;
            attempt([&] { block = new Element[count](); });
            return block;
        };
    ops.destroy = [](void *block) { delete[] static_cast<Element *>(block); };
    if constexpr (std::is_move_assignable_v<Element>)
        ops.move = [](void *to, void *from) {
            return attempt([=] { as<Element>(to) = std::move(as<Element>(from)); });
        };
    return ops;
}

static constexpr ayna_heap_ops array_heap = {
    [](size_t size, size_t align) {
        return align > __STDCPP_DEFAULT_NEW_ALIGNMENT__
                   ? ::operator new[](size, std::align_val_t(align), std::nothrow)
                   : ::operator new[](size, std::nothrow);
    },
    [](void *block, size_t align) {
        if (align > __STDCPP_DEFAULT_NEW_ALIGNMENT__)
            ::operator delete[](block, std::align_val_t(align));
        else
            ::operator delete[](block);
    }};

template <class T>
static constexpr ayna_list_ops list_table = make_list_table<T>();
template <class T>
static constexpr ayna_map_ops map_table = make_map_table<T, adapter_or<T, standard_map>>();
template <class T>
static constexpr ayna_map_ops set_table = make_map_table<T, adapter_or<T, standard_set>>();
template <class T>
static constexpr ayna_pointer_ops pointer_table = make_pointer_table<T>();
template <class Element>
static constexpr ayna_block_ops block_table = make_block_table<Element>();

template <class T, class Table>
constexpr ayna_container_ops with_table(const Table *ayna_container_ops::*member,
                                        const Table &table) {
    ayna_container_ops ops = container_ops<T>();
    ops.*member = &table;
    ops.heap = &heap;
    return ops;
}

template <class Element>
constexpr ayna_container_ops make_new_array_ops() {
    ayna_container_ops ops{};
    ops.heap = &array_heap;
    if constexpr (!std::is_trivially_copyable_v<Element>)
        ops.block = &block_table<Element>;
    return ops;
}

constexpr ayna_container_ops make_new_ops() {
    ayna_container_ops ops{};
    ops.heap = &heap;
    return ops;
}

} // namespace detail

template <class T>
static constexpr ayna_container_ops string_ops =
    detail::with_table<T>(&ayna_container_ops::string, detail::string_table<T>);
template <class T>
static constexpr ayna_container_ops list_ops =
    detail::with_table<T>(&ayna_container_ops::list, detail::list_table<T>);
template <class T>
static constexpr ayna_container_ops map_ops =
    detail::with_table<T>(&ayna_container_ops::map, detail::map_table<T>);
template <class T>
static constexpr ayna_container_ops set_ops =
    detail::with_table<T>(&ayna_container_ops::map, detail::set_table<T>);
template <class T>
static constexpr ayna_container_ops optional_ops =
    detail::with_table<T>(&ayna_container_ops::choice, detail::optional_table<T>);
template <class T>
static constexpr ayna_container_ops variant_ops =
    detail::with_table<T>(&ayna_container_ops::choice, detail::variant_table<T>);
template <class T>
static constexpr ayna_container_ops pointer_ops =
    detail::with_table<T>(&ayna_container_ops::pointer, detail::pointer_table<T>);

/** For an owned `T *`, and for an owned string or pointer-plus-count. */
static constexpr ayna_container_ops new_ops = detail::make_new_ops();
template <class Element>
static constexpr ayna_container_ops new_array_ops =
    detail::make_new_array_ops<std::remove_const_t<Element>>();

} // namespace ayna

#endif
