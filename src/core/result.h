#pragma once

#include <utility>
#include <variant>

namespace core {

// A value, or the reason there is none. The part of C++23's std::expected that we need.
template <typename Value, typename Error>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_content(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_content(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    const Value& operator*() const { return std::get<0>(m_content); }
    const Value* operator->() const { return &std::get<0>(m_content); }
    const Error& error() const { return std::get<1>(m_content); }

private:
    std::variant<Value, Error> m_content;
};

} // namespace core
