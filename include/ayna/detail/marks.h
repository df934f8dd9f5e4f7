/* How the in-place macros turn a list of attributes into calls to the builder, or into marks for
 * the generator. Those that hold constants or functions go through the compiler; the rest go as
 * text. An attribute's macro expands to `~, replacement`, which AYNA_SECOND tells from no macro. */
#ifndef AYNA_DETAIL_MARKS_H
#define AYNA_DETAIL_MARKS_H

#include <ayna/annotate.h>
#include <ayna/builder.h>
#include <ayna/describe.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types, names and attributes. */
/* clang-format off */

#if defined(_MSVC_TRADITIONAL) && _MSVC_TRADITIONAL
#error "Ayna's in-place macros need the standard preprocessor: compile with /Zc:preprocessor"
#endif

#define AYNA_UNPACK(...) __VA_ARGS__
#define AYNA_SECOND(...) AYNA_SECOND_OF(__VA_ARGS__, ~)
#define AYNA_SECOND_OF(first, second, ...) second

/* `M(with, attribute)` sixteen times. The attributes that were not given are empty. */
#define AYNA_EACH(M, with, ...) AYNA_EACH_OF(M, with, __VA_ARGS__,,,,,,,,,,,,,,,,,)
#define AYNA_EACH_OF(M, w, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, extra, ...)             \
    M(w, a) M(w, b) M(w, c) M(w, d) M(w, e) M(w, f) M(w, g) M(w, h) M(w, i) M(w, j) M(w, k)        \
    M(w, l) M(w, m) M(w, n) M(w, o) M(w, p) AYNA_AT_MOST_16_ATTRIBUTES_##extra
#define AYNA_AT_MOST_16_ATTRIBUTES_

/* For the generator, which has doc comments, and sees what a handle's function returns. */
#define AYNA_SCANNED(...) AYNA() AYNA_EACH(AYNA_SCAN, ~, __VA_ARGS__)
#define AYNA_SCAN(unused, attribute) AYNA_SECOND(AYNA_SCAN_##attribute, AYNA(attribute))
#define AYNA_SCAN_ ~,
#define AYNA_SCAN_doc(text) ~,
#define AYNA_SCAN_custom_destroy ~,
#define AYNA_SCAN_default_destroy ~,
#define AYNA_SCAN_handle(resolve, Target) ~, AYNA(handle(resolve))

/* Statements about `ayna_it`. For a field, `ayna_it_type` is its type. */
#define AYNA_MARKS(Self, ...) AYNA_EACH(AYNA_MARK, Self, __VA_ARGS__)
#define AYNA_MARK(Self, attribute)                                                                 \
    AYNA_SECOND(AYNA_MARK_##attribute, ayna_decl_mark(ayna_it, #attribute);)                       \
    AYNA_FOR_HOOK(AYNA_SET_HOOK, Self, AYNA_HOOK_##attribute)
#define AYNA_MARK_ ~,
#define AYNA_MARK_doc(text) ~, ayna_decl_doc(ayna_it, text);
#define AYNA_MARK_version(number) ~, ayna_decl_version(ayna_it, number);
#define AYNA_MARK_range(low, high) ~, ayna_decl_range(ayna_it, AYNA_CONSTANT(low), AYNA_CONSTANT(high));
#define AYNA_MARK_when(...) ~, (AYNA_WHEN(__VA_ARGS__));
#define AYNA_MARK_allocator(heap) ~, ayna_decl_allocator(ayna_it, #heap, &heap);

/* A value with a comma in it is in braces. */
#define AYNA_MARK_default(...)                                                                     \
    ~, (AYNA_SECOND(AYNA_SECOND(__VA_ARGS__, AYNA_IF_ALONE)(), AYNA_DEFAULT_BRACES)(__VA_ARGS__));
#define AYNA_IF_ALONE() ~, AYNA_DEFAULT_ALONE

#define AYNA_MARK_init(function) ~,
#define AYNA_MARK_copy(function) ~,
#define AYNA_MARK_destroy(function) ~,
#define AYNA_MARK_equal(function) ~,
#define AYNA_MARK_hash(function) ~,
#define AYNA_MARK_print(function) ~,
#define AYNA_MARK_migrate(function) ~,
#define AYNA_MARK_after_load(function) ~,
#define AYNA_MARK_after_change(function) ~,
#define AYNA_MARK_saved_as(Saved, save, load) ~,
#define AYNA_MARK_handle(resolve, Target) ~,

/* `M(Self, hook, function, second function, type)` if the attribute is a hook. */
#define AYNA_FOR_HOOK(M, Self, ...) AYNA_HOOK_APPLY(M, Self, AYNA_SECOND(__VA_ARGS__, (AYNA_NO_HOOK, , , , )))
#define AYNA_HOOK_APPLY(M, Self, row) AYNA_HOOK_SPREAD(M, Self, AYNA_UNPACK row)
#define AYNA_HOOK_SPREAD(...) AYNA_HOOK_ROW(__VA_ARGS__)
#define AYNA_HOOK_ROW(M, Self, Then, hook, function, other, Type) Then(M, Self, hook, function, other, Type)
#define AYNA_NO_HOOK(M, Self, hook, function, other, Type)
#define AYNA_A_HOOK(M, Self, hook, function, other, Type) M(Self, hook, function, other, Type)
#define AYNA_HOOK_init(function) ~, (AYNA_A_HOOK, init, function, , )
#define AYNA_HOOK_copy(function) ~, (AYNA_A_HOOK, copy, function, , )
#define AYNA_HOOK_destroy(function) ~, (AYNA_A_HOOK, destroy, function, , )
#define AYNA_HOOK_equal(function) ~, (AYNA_A_HOOK, equal, function, , )
#define AYNA_HOOK_hash(function) ~, (AYNA_A_HOOK, hash, function, , )
#define AYNA_HOOK_print(function) ~, (AYNA_A_HOOK, print, function, , )
#define AYNA_HOOK_migrate(function) ~, (AYNA_A_HOOK, migrate, function, , )
#define AYNA_HOOK_after_load(function) ~, (AYNA_A_HOOK, after_load, function, , )
#define AYNA_HOOK_after_change(function) ~, (AYNA_A_HOOK, after_change, function, , )
#define AYNA_HOOK_saved_as(Saved, save, load) ~, (AYNA_A_HOOK, saved_as, save, load, Saved)
#define AYNA_HOOK_handle(resolve, Target) ~, (AYNA_A_HOOK, handle, resolve, , Target)

#ifdef __cplusplus

#define AYNA_CONSTANT(value) ::ayna::detail::constant(value)
#define AYNA_WHEN(...) ::ayna::detail::when(ayna_it, __VA_ARGS__)
#define AYNA_DEFAULT_ALONE(value) ::ayna::detail::set_default(ayna_it, value)
#define AYNA_DEFAULT_BRACES(...) ::ayna::detail::set_default<ayna_it_type>(ayna_it, __VA_ARGS__)
#define AYNA_THUNKS(Self, ...)
#define AYNA_SET_HOOK(Self, hook, function, other, Type)                                           \
    AYNA_SECOND(AYNA_CHAIN_##hook(Self, function, other, Type),                                    \
                (::ayna::type_builder<Self>(ayna_to, ayna_it).template hook<&function>()));
#define AYNA_CHAIN_saved_as(Self, save, load, Saved)                                               \
    ~, (::ayna::type_builder<Self>(ayna_to, ayna_it).template saved_as<Saved, &save, &load>())

#else

static inline ayna_arg ayna_arg_long_double(long double value) {
    return ayna_arg_float((double)value);
}

static inline void ayna_decl_when_each(ayna_decl *decl, const int64_t *values, size_t size) {
    for (size_t i = 0; i < size / sizeof *values; i++)
        ayna_decl_when(decl, values[i]);
}

#define AYNA_CONSTANT(value)                                                                       \
    _Generic((value), float: ayna_arg_long_double, double: ayna_arg_float,                         \
             long double: ayna_arg_long_double, char *: ayna_arg_string,                           \
             const char *: ayna_arg_string, unsigned long: ayna_arg_uint,                          \
             unsigned long long: ayna_arg_uint, default: ayna_arg_int)(value)
#define AYNA_WHEN(...)                                                                             \
    ayna_decl_when_each(ayna_it, (const int64_t[]){__VA_ARGS__}, sizeof (const int64_t[]){__VA_ARGS__})
#define AYNA_DEFAULT_ALONE(value) ayna_decl_default(ayna_it, AYNA_CONSTANT(value))
#define AYNA_DEFAULT_BRACES(...)                                                                   \
    ayna_decl_default_bytes(ayna_it, &(ayna_it_type)__VA_ARGS__, sizeof(ayna_it_type))

#define AYNA_SET_HOOK(Self, hook, function, other, Type)                                           \
    AYNA_SECOND(AYNA_SET_##hook(Self, Type),                                                       \
                (ayna_decl_hooks(ayna_it, &(ayna_hooks){.hook = ayna_##hook##_of_##Self})));
#define AYNA_SET_saved_as(Self, Saved)                                                             \
    ~, (ayna_decl_hooks(ayna_decl_mark(ayna_it, "saved_as(" #Saved ")"),                           \
                        &(ayna_hooks){.save = ayna_save_of_##Self, .load = ayna_load_of_##Self}))
#define AYNA_SET_handle(Self, Target)                                                              \
    ~, (ayna_decl_hooks(ayna_decl_mark(ayna_it, "handle(" #Target ")"),                            \
                        &(ayna_hooks){.resolve = ayna_resolve_of_##Self}))

/* A hook is called through a thunk that has the exact signature of <ayna/hooks.h>. Each thunk lists
 * the forms that the user's function may have, so that any other stops the build. */
#define AYNA_THUNKS(Self, ...) AYNA_EACH(AYNA_THUNK, Self, __VA_ARGS__)
#define AYNA_THUNK(Self, attribute) AYNA_FOR_HOOK(AYNA_DEFINE_THUNK, Self, AYNA_HOOK_##attribute)
#define AYNA_DEFINE_THUNK(Self, hook, function, other, Type) AYNA_THUNK_##hook(Self, function, other, Type)

/* Every branch of _Generic must compile, so the others call a null pointer of their own form. */
#define AYNA_AS(f, Result, params) _Generic(&f, Result (*)params: &f, default: (Result (*)params)0)
#define AYNA_FORM(f, Result, params, arguments) Result (*)params: AYNA_AS(f, Result, params) arguments
#define AYNA_MAY_FAIL(f, params, arguments)                                                        \
    AYNA_FORM(f, ayna_result, params, arguments),                                                  \
    void (*)params: (AYNA_AS(f, void, params) arguments, AYNA_OK)
#define AYNA_WITH_CONTEXT(f, params, arguments)                                                    \
    (void)context;                                                                                 \
    return _Generic(&f, AYNA_MAY_FAIL(f, params, arguments),                                       \
                    AYNA_MAY_FAIL(f, (AYNA_UNPACK params, const ayna_hook_context *),              \
                                  (AYNA_UNPACK arguments, context)));

#define AYNA_THUNK_init(T, f, g, U)                                                                \
    static inline void ayna_init_of_##T(void *object) {                                            \
        _Generic(&f, AYNA_FORM(f, void, (T *), (object)),                                          \
                 T (*)(void): (void)memcpy(object, (T[]){AYNA_AS(f, T, (void))()}, sizeof(T))); \
    }
#define AYNA_THUNK_destroy(T, f, g, U)                                                             \
    static inline void ayna_destroy_of_##T(void *object) {                                         \
        _Generic(&f, AYNA_FORM(f, void, (T *), (object)), AYNA_FORM(f, void, (T), (*(T *)object))); \
    }
#define AYNA_THUNK_copy(T, f, g, U)                                                                \
    static inline void ayna_copy_of_##T(void *storage, const void *from) {                         \
        _Generic(&f, AYNA_FORM(f, void, (T *, const T *), (storage, from)));                       \
    }
#define AYNA_THUNK_equal(T, f, g, U)                                                               \
    static inline bool ayna_equal_of_##T(const void *one, const void *other) {                     \
        return f((const T *)one, (const T *)other);                                                \
    }
#define AYNA_THUNK_hash(T, f, g, U)                                                                \
    static inline uint64_t ayna_hash_of_##T(const void *object) {                                  \
        return f((const T *)object);                                                               \
    }
#define AYNA_THUNK_print(T, f, g, U)                                                               \
    static inline bool ayna_print_of_##T(const void *object, ayna_string *text) {                  \
        return _Generic(&f, AYNA_FORM(f, bool, (const T *, ayna_string *), (object, text)),        \
                        void (*)(const T *, ayna_string *):                                        \
                            (AYNA_AS(f, void, (const T *, ayna_string *))(object, text), true));   \
    }
#define AYNA_THUNK_saved_as(T, f, g, U)                                                            \
    static inline ayna_result ayna_save_of_##T(const void *object, void *saved,                    \
                                               const ayna_hook_context *context) {                 \
        AYNA_WITH_CONTEXT(f, (const T *, U *), (object, saved))                                    \
    }                                                                                              \
    static inline ayna_result ayna_load_of_##T(void *object, const void *saved,                    \
                                               const ayna_hook_context *context) {                 \
        AYNA_WITH_CONTEXT(g, (T *, U const *), (object, saved))                                    \
    }
#define AYNA_THUNK_migrate(T, f, g, U)                                                             \
    static inline ayna_result ayna_migrate_of_##T(ayna_value *data, uint32_t version,              \
                                                  const ayna_hook_context *context) {              \
        AYNA_WITH_CONTEXT(f, (ayna_value *, uint32_t), (data, version))                            \
    }
#define AYNA_THUNK_after_load(T, f, g, U)                                                          \
    static inline ayna_result ayna_after_load_of_##T(void *object,                                 \
                                                     const ayna_hook_context *context) {           \
        AYNA_WITH_CONTEXT(f, (T *), (object))                                                      \
    }
#define AYNA_THUNK_after_change(T, f, g, U)                                                        \
    static inline void ayna_after_change_of_##T(void *object, const ayna_field *field) {           \
        (void)field;                                                                               \
        _Generic(&f, AYNA_FORM(f, void, (T *), (object)),                                          \
                 AYNA_FORM(f, void, (T *, const ayna_field *), (object, field)));                  \
    }
#define AYNA_THUNK_handle(T, f, g, U)                                                              \
    static inline void *ayna_resolve_of_##T(const void *id) {                                      \
        return _Generic(&f, AYNA_FORM(f, U *, (const T *), (id)),                                  \
                        AYNA_FORM(f, U *, (T), (*(const T *)id)));                                 \
    }

#endif

/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
