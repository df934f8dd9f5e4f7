/* Hooks and thunks for C++ functions that are known at compile time. */
#ifndef AYNA_DETAIL_THUNKS_HPP
#define AYNA_DETAIL_THUNKS_HPP

#include <functional>

#include <ayna/detail/declare.hpp>

namespace ayna::detail {

/** An argument that becomes a pointer or a reference, as the hook prefers. */
template <class T>
struct either {
    T *pointer;
    operator T *() const { return pointer; }
    operator T &() const { return *pointer; }
};

template <class T>
either<T> any_way(const void *object) {
    return {&as<T>(object)};
}

template <auto Hook, class T, class... Rest>
inline constexpr bool takes = std::is_invocable_v<decltype(Hook), T *, Rest...> ||
                              std::is_invocable_v<decltype(Hook), T &, Rest...>;

/** Calls a method, or a function that takes the object first in any way. */
template <auto Hook, class T, class... Rest>
decltype(auto) call_hook(const void *object, Rest... rest) {
    if constexpr (std::is_invocable_v<decltype(Hook), T *, Rest...>)
        return std::invoke(Hook, &as<T>(object), rest...);
    else
        return std::invoke(Hook, as<T>(object), rest...);
}

/** What a hook returns, or `fine` for one that cannot fail. */
template <class Result, class Call>
Result or_else(Result fine, Call call) {
    if constexpr (std::is_void_v<decltype(call())>)
        return call(), fine;
    else
        return call();
}

template <auto Hook, class T, class... Rest>
ayna_result with_context([[maybe_unused]] const ayna_hook_context *context, const void *object,
                         Rest... rest) {
    AYNA_BEGIN_CALL
    if constexpr (takes<Hook, T, Rest..., const ayna_hook_context *>)
        return or_else(AYNA_OK, [&] { return call_hook<Hook, T>(object, rest..., context); });
    else
        return or_else(AYNA_OK, [&] { return call_hook<Hook, T>(object, rest...); });
    AYNA_END_CALL(context)
}

template <class Param>
inline constexpr bool is_consumed =
    std::is_rvalue_reference_v<Param> ||
    (!std::is_reference_v<Param> && !can_copy<describe::bare<Param>>());

template <class Param>
inline constexpr bool is_text_view = std::is_same_v<describe::bare<Param>, std::string_view>;

template <class Param>
decltype(auto) argument(void *value) {
    if constexpr (is_text_view<Param>)
        return std::string_view(describe::text_at(value));
    else if constexpr (is_consumed<Param>)
        return std::move(as<describe::bare<Param>>(value));
    else
        return as<std::remove_reference_t<Param>>(value);
}

/** A parameter's name, and its marks. */
struct param {
    param(const char *its_name, const char *its_marks = nullptr)
        : name(its_name), marks(its_marks) {}
    const char *name;
    const char *marks;
};

template <class Param>
void declare_param(ayna_builder *builder, ayna_decl *function, param given) {
    using passed = std::conditional_t<is_consumed<Param>, describe::bare<Param>, Param>;
    using shown = std::conditional_t<is_text_view<Param>, const char *, passed>;
    ayna_decl *decl =
        ayna_decl_param(function, given.name, declare<shown>(builder).c_str(), given.marks);
    ayna_decl_flags(decl, is_consumed<Param> ? AYNA_PARAM_CONSUMES : 0);
    use_new<shown>(decl);
}

template <class Result, class... Params>
struct signature_of {
    using result = Result;

    static void declare_params(ayna_builder *builder, ayna_decl *function,
                               std::initializer_list<param> given) {
        [[maybe_unused]] const param *next = given.begin();
        (declare_param<Params>(builder, function, next < given.end() ? *next++ : param("")), ...);
        static_cast<void>(builder), static_cast<void>(function);
    }

    /** `call` is given the arguments, and what it returns is made in the frame's storage. */
    template <class Call>
    static ayna_result run(const ayna_frame *frame, Call call) {
        AYNA_BEGIN_CALL
        run(frame, call, std::index_sequence_for<Params...>());
        return AYNA_OK;
        AYNA_END_CALL(frame)
    }

private:
    template <class Call, size_t... At>
    static void run([[maybe_unused]] const ayna_frame *frame, Call call,
                    std::index_sequence<At...> /*positions*/) {
        if constexpr (std::is_void_v<Result>)
            call(argument<Params>(frame->arguments[At])...);
        else if constexpr (std::is_lvalue_reference_v<Result>)
            as<void *>(frame->result) = address(call(argument<Params>(frame->arguments[At])...));
        else
            ::new (frame->result)
                describe::bare<Result>(call(argument<Params>(frame->arguments[At])...));
    }
};

/** `flags` says what the function is to a type. */
template <uint32_t Flags, class Result, class... Params>
struct sorted : signature_of<Result, Params...> {
    static constexpr uint32_t flags = Flags;
};

inline constexpr uint32_t const_method = AYNA_FUNCTION_METHOD | AYNA_FUNCTION_CONST;

template <class Result, class... Params>
sorted<0, Result, Params...> as_function(Result (*)(Params...));
template <class Result, class T, class... Params>
sorted<AYNA_FUNCTION_METHOD, Result, Params...> as_method(Result (T::*)(Params...));
template <class Result, class T, class... Params>
sorted<const_method, Result, Params...> as_method(Result (T::*)(Params...) const);
template <class Result, class Self, class... Params>
sorted<std::is_const_v<std::remove_pointer_t<std::remove_reference_t<Self>>> ||
               std::is_class_v<Self>
           ? const_method
           : uint32_t{AYNA_FUNCTION_METHOD},
       Result, Params...>
    as_method(Result (*)(Self, Params...));

template <auto Function>
ayna_result function_thunk(const ayna_frame *frame) {
    return decltype(as_function(Function))::run(frame, [](auto &&...arguments) -> decltype(auto) {
        return Function(std::forward<decltype(arguments)>(arguments)...);
    });
}

template <class T, auto Method>
ayna_result method_thunk(const ayna_frame *frame) {
    return decltype(as_method(Method))::run(frame, [frame](auto &&...arguments) -> decltype(auto) {
        T &self = as<T>(frame->self);
        if constexpr (std::is_invocable_v<decltype(Method), T *, decltype(arguments)...>)
            return std::invoke(Method, &self, std::forward<decltype(arguments)>(arguments)...);
        else
            return std::invoke(Method, self, std::forward<decltype(arguments)>(arguments)...);
    });
}

template <class T, class... Params>
ayna_result constructor_thunk(const ayna_frame *frame) {
    return signature_of<T, Params...>::run(frame, [](auto &&...arguments) {
        return T(std::forward<decltype(arguments)>(arguments)...);
    });
}

template <auto Variable>
ayna_result variable_thunk(const ayna_frame *frame) {
    as<void *>(frame->result) = address(*Variable);
    return AYNA_OK;
}

} // namespace ayna::detail

#endif
