#pragma once

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

// Keeps `auto [a, b] = value` compiling for a released struct that has since gained members. It
// takes the namespace, the struct, and a pointer to each member that the struct was released with.
// NOLINTBEGIN(bugprone-macro-parentheses): its arguments are names
#define YARD_RELEASED_MEMBERS(space, Type, ...)                                                    \
    namespace space {                                                                              \
    template <std::size_t Index, typename Value>                                                   \
        requires std::is_same_v<std::remove_cvref_t<Value>, Type>                                  \
    constexpr auto&& get(Value&& value)                                                            \
    {                                                                                              \
        return std::forward<Value>(value).*std::get<Index>(std::tuple(__VA_ARGS__));               \
    }                                                                                              \
    using Type##Members = decltype(std::tuple(__VA_ARGS__));                                       \
    }                                                                                              \
    template <>                                                                                    \
    struct std::tuple_size<space::Type> : std::tuple_size<space::Type##Members> {};                \
    template <std::size_t Index>                                                                   \
    struct std::tuple_element<Index, space::Type>                                                  \
        : std::remove_reference<decltype(space::get<Index>(std::declval<space::Type&>()))> {}
// NOLINTEND(bugprone-macro-parentheses)
