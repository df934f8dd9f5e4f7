/** Registering C++ types by hand, in chains of member pointers.
 *
 *      ayna::builder game("game");
 *      game.type<Enemy>()
 *          .base<Entity>()
 *          .field<&Enemy::health>("health", "range(0, 100)")
 *          .method<&Enemy::hit>("hit", {"damage"})
 *          .property<&Enemy::speed, &Enemy::set_speed>("speed");
 *      game.finish(registry, nullptr, &error);
 *
 *  Names and layouts come from the compiler. The containers and the macro types that a member
 *  reaches come along. Failures wait for `finish`, as in <ayna/builder.h>. See docs/builder.md. */
#ifndef AYNA_BUILDER_HPP
#define AYNA_BUILDER_HPP

#include <ayna/detail/thunks.hpp>

namespace ayna {

/** Each is a name, or a name and its marks: `{"damage", {"kind", "default(\"fire\")"}}`. */
using params = std::initializer_list<detail::param>;

namespace detail {

template <class Signature>
ayna_decl *declare_function(ayna_builder *builder, ayna_decl *owner, const char *name,
                            uint32_t flags, ayna_thunk thunk, params given) {
    using result = typename Signature::result;
    std::string type = declare<
        std::conditional_t<std::is_lvalue_reference_v<result>, result, describe::bare<result>>>(
        builder);
    ayna_decl *function =
        owner ? ayna_decl_function(owner, name, type.c_str(), flags, thunk, nullptr)
              : ayna_decl_flags(ayna_builder_function(builder, name, type.c_str(), thunk, nullptr),
                                flags);
    Signature::declare_params(builder, function, given);
    return function;
}

} // namespace detail

/** Adds to one type. Marks are text, as `AYNA(...)` would hold them. */
template <class T>
class type_builder {
public:
    type_builder(ayna_builder *builder, ayna_decl *decl) : builder_(builder), decl_(decl) {}

    /** For the calls of <ayna/builder.h>. */
    ayna_decl *decl() const { return decl_; }

    template <class Base>
    type_builder &base() {
        detail::declare_base<T, Base>(builder_, decl_);
        return *this;
    }

    /** `type` is needed only for a member from a macro, like "AYNA_ARRAY(Vec3)". */
    template <auto Member>
    type_builder &field(const char *name, const char *marks = nullptr, const char *type = "") {
        static_assert(std::is_member_object_pointer_v<decltype(Member)>, "it is not a field");
        ayna_decl_mark(detail::declare_field<T>(builder_, decl_, name, Member, type), marks);
        return *this;
    }

    /** A bit-field has no pointer, so `set_to_1(object)` shows where it is. */
    template <class Integer, class Set>
    type_builder &bits(const char *name, unsigned width, Set set_to_1,
                       const char *marks = nullptr) {
        std::string type = detail::declare<Integer>(builder_);
        if (void *sample =
                ayna_decl_sample(ayna_decl_bits(decl_, name, type.c_str(), width, marks)))
            set_to_1(detail::as<T>(sample));
        return *this;
    }

    /** An enumerator. */
    template <class Enum = T>
    type_builder &value(const char *name, Enum number, const char *marks = nullptr) {
        static_assert(std::is_same_v<Enum, T>, "it is a value of another type");
        ayna_decl_enumerator(decl_, name, static_cast<int64_t>(number), marks);
        return *this;
    }

    /** A member function, or a free one that takes the object first. */
    template <auto Method>
    type_builder &method(const char *name, params given = {}, const char *marks = nullptr) {
        ayna_decl_mark(add_method<Method>(name, 0, given), marks);
        return *this;
    }

    /** A static function. */
    template <auto Function>
    type_builder &function(const char *name, params given = {}, const char *marks = nullptr) {
        ayna_decl_mark(detail::declare_function<decltype(detail::as_function(Function))>(
                           builder_, decl_, name, 0, detail::function_thunk<Function>, given),
                       marks);
        return *this;
    }

    template <class... Params>
    type_builder &constructor(params given = {}) {
        detail::declare_function<detail::signature_of<T, Params...>>(
            builder_, decl_, "", AYNA_FUNCTION_CONSTRUCTOR, detail::constructor_thunk<T, Params...>,
            given);
        return *this;
    }

    template <auto Get, auto Set = nullptr>
    type_builder &property(const char *name, const char *marks = nullptr) {
        ayna_decl_mark(add_method<Get>(name, AYNA_FUNCTION_GETTER, {}), marks);
        if constexpr (!std::is_null_pointer_v<decltype(Set)>)
            add_method<Set>(name, AYNA_FUNCTION_SETTER, {"value"});
        return *this;
    }

    /** A static field or a constant, by its address. */
    template <auto Variable>
    type_builder &variable(const char *name) {
        detail::declare_function<detail::signature_of<decltype(*Variable)>>(
            builder_, decl_, name, AYNA_FUNCTION_VARIABLE, detail::variable_thunk<Variable>, {});
        return *this;
    }

    /* The hooks of <ayna/hooks.h>. Each is a method, or a function that takes the object first.
     * Objects may be taken by pointer or by reference. */

    template <auto Hook>
    type_builder &init() {
        return hook(&ayna_hooks::init, [](void *object) {
            if constexpr (std::is_invocable_v<decltype(Hook)>)
                detail::as<T>(object) = Hook();
            else
                detail::call_hook<Hook, T>(object);
        });
    }

    template <auto Hook>
    type_builder &copy() {
        return hook(&ayna_hooks::copy, [](void *storage, const void *from) {
            detail::call_hook<Hook, T>(storage, detail::any_way<const T>(from));
        });
    }

    template <auto Hook>
    type_builder &destroy() {
        return hook(&ayna_hooks::destroy, [](void *object) { detail::call_hook<Hook, T>(object); });
    }

    template <auto Hook>
    type_builder &equal() {
        return hook(&ayna_hooks::equal, [](const void *a, const void *b) -> bool {
            return detail::call_hook<Hook, const T>(a, detail::any_way<const T>(b));
        });
    }

    template <auto Hook>
    type_builder &hash() {
        return hook(&ayna_hooks::hash, [](const void *object) -> uint64_t {
            return detail::call_hook<Hook, const T>(object);
        });
    }

    template <auto Hook>
    type_builder &print() {
        return hook(&ayna_hooks::print, [](const void *object, ayna_string *text) {
            return detail::or_else(true, [=] {
                return detail::call_hook<Hook, const T>(object, detail::any_way<ayna_string>(text));
            });
        });
    }

    template <class Saved, auto Save, auto Load>
    type_builder &saved_as() {
        ayna_decl_mark(decl_, ("saved_as(" + detail::declare<Saved>(builder_) + ")").c_str());
        hook(&ayna_hooks::save, [](const void *object, void *saved, const ayna_hook_context *in) {
            return detail::with_context<Save, const T>(in, object, detail::any_way<Saved>(saved));
        });
        return hook(&ayna_hooks::load, [](void *object, const void *saved,
                                          const ayna_hook_context *in) {
            return detail::with_context<Load, T>(in, object, detail::any_way<const Saved>(saved));
        });
    }

    template <auto Hook>
    type_builder &migrate() {
        return hook(&ayna_hooks::migrate,
                    [](ayna_value *data, uint32_t version, const ayna_hook_context *in) {
                        return detail::with_context<Hook, ayna_value>(in, data, version);
                    });
    }

    template <auto Hook>
    type_builder &after_load() {
        return hook(&ayna_hooks::after_load, [](void *object, const ayna_hook_context *in) {
            return detail::with_context<Hook, T>(in, object);
        });
    }

    template <auto Hook>
    type_builder &after_change() {
        return hook(&ayna_hooks::after_change,
                    [](void *object, [[maybe_unused]] const ayna_field *changed) {
                        if constexpr (detail::takes<Hook, T, const ayna_field *>)
                            detail::call_hook<Hook, T>(object, changed);
                        else
                            detail::call_hook<Hook, T>(object);
                    });
    }

    template <auto Resolve>
    type_builder &handle() {
        using target =
            std::remove_pointer_t<decltype(detail::call_hook<Resolve, const T>(nullptr))>;
        ayna_decl_mark(decl_, ("handle(" + detail::declare<target>(builder_) + ")").c_str());
        return hook(&ayna_hooks::resolve, [](const void *id) {
            return const_cast<void *>(
                static_cast<const void *>(detail::call_hook<Resolve, const T>(id)));
        });
    }

private:
    template <auto Method>
    ayna_decl *add_method(const char *name, uint32_t flags, params given) {
        using signature = decltype(detail::as_method(Method));
        return detail::declare_function<signature>(builder_, decl_, name, signature::flags | flags,
                                                   detail::method_thunk<T, Method>, given);
    }

    template <class Pointer, class Function>
    type_builder &hook(Pointer ayna_hooks::*which, Function given) {
        ayna_hooks hooks{};
        hooks.*which = given;
        ayna_decl_hooks(decl_, &hooks);
        return *this;
    }

    ayna_builder *builder_;
    ayna_decl *decl_;
};

/** Declares a class or an enum in any builder. If it is there already, or has in-place macros, the
 *  chain adds to that. */
template <class T>
type_builder<T> declare(ayna_builder *builder, const char *marks = nullptr) {
    detail::declare<T>(builder);
    ayna_decl *decl = ayna_builder_find(builder, name_of<T>());
    if constexpr (std::is_enum_v<T>)
        decl = decl
                   ? decl
                   : ayna_builder_enum(builder, name_of<T>(),
                                       detail::declare<std::underlying_type_t<T>>(builder).c_str());
    else
        decl = decl ? decl : detail::declare_class<T>(builder);
    return {builder, ayna_decl_mark(decl, marks)};
}

/** Owns an `ayna_builder`. */
class builder {
public:
    explicit builder(const char *module_name) : owned_(ayna_builder_create(module_name)) {}

    ayna_builder *get() const { return owned_.get(); }
    ayna_builder *release() { return owned_.release(); }

    template <class T>
    type_builder<T> type(const char *marks = nullptr) {
        return declare<T>(get(), marks);
    }

    /** A free function, under its qualified name. */
    template <auto Function>
    builder &function(const char *name, params given = {}, const char *marks = nullptr) {
        type_builder<builder>(get(), nullptr).function<Function>(name, given, marks);
        return *this;
    }

    template <auto Variable>
    builder &variable(const char *name) {
        type_builder<builder>(get(), nullptr).variable<Variable>(name);
        return *this;
    }

    /** Adds the module to the registry, and leaves this empty. */
    ayna_result finish(ayna_registry *registry, ayna_module_id *id, ayna_error *error) {
        return ayna_builder_finish(release(), registry, id, error);
    }

private:
    struct destroyer {
        void operator()(ayna_builder *ended) const { ayna_builder_destroy(ended); }
    };
    std::unique_ptr<ayna_builder, destroyer> owned_;
};

} // namespace ayna

#endif
