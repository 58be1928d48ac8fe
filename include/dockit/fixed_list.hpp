/// \file
/// A short list held in place, so that states and reports stay plain values and a tick never allocates.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace dockit {

template <class T, std::size_t Capacity>
class FixedList {
public:
    [[nodiscard]] constexpr std::size_t size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }

    constexpr T* begin() { return items_.data(); }
    constexpr T* end() { return begin() + size_; }
    [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
    [[nodiscard]] constexpr const T* end() const { return begin() + size_; }
    constexpr T& operator[](std::size_t i) { return items_[i]; }
    constexpr const T& operator[](std::size_t i) const { return items_[i]; }

    /// Throws std::out_of_range if the list is full.
    constexpr void push_back(const T& item) {
        items_.at(size_) = item;
        ++size_;
    }
    constexpr void clear() { size_ = 0; }

    constexpr bool operator==(const FixedList& other) const {
        return std::equal(begin(), end(), other.begin(), other.end());
    }

private:
    std::size_t size_ = 0;
    std::array<T, Capacity> items_{};
};

}  // namespace dockit
