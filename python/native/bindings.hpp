/// \file
/// What the parts of the module share. The package in python/dockit gives them their public form.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <atomic>
#include <chrono>
#include <cstring>
#include <functional>
#include <memory>
#include <thread>

#include "dockit/format.hpp"

namespace dockit::python {

namespace nb = nanobind;
using Path = std::filesystem::path;
using Unlocked = nb::call_guard<nb::gil_scoped_release>;

void bind_options(nb::module_& module);
void bind_flights(nb::module_& module);
void bind_trace(nb::module_& module);
void bind_surveys(nb::module_& module);
void bind_pictures(nb::module_& module);
void bind_learning(nb::module_& module);
void bind_policies(nb::module_& module);
void bind_checks(nb::module_& module);
void bind_workshop(nb::module_& module);

/// For pickling plain values, which only the same version of the module can read back.
template <class Item>
nb::bytes to_bytes(const std::vector<Item>& items) {
    static_assert(std::is_trivially_copyable_v<Item>);
    return nb::bytes(items.data(), items.size() * sizeof(Item));
}

template <class Item>
std::vector<Item> from_bytes(const nb::bytes& bytes) {
    if (bytes.size() % sizeof(Item) != 0) throw std::invalid_argument("this was pickled by another version of dockit");
    std::vector<Item> items(bytes.size() / sizeof(Item));
    if (!items.empty()) std::memcpy(items.data(), bytes.data(), bytes.size());
    return items;
}

/// A NumPy array that takes `owner` over. `data` points into it, and must survive its being moved.
template <class Element, class Owner>
auto array_in(Owner owner, Element* data, std::initializer_list<std::size_t> shape) {
    const nb::capsule keeper(new Owner(std::move(owner)),
                             [](void* kept) noexcept { delete static_cast<Owner*>(kept); });
    return nb::ndarray<nb::numpy, Element>(data, shape, keeper);
}

template <class Element>
auto array_of(std::vector<Element> values, std::initializer_list<std::size_t> shape) {
    Element* data = values.data();
    return array_in(std::move(values), data, shape);
}

/// A NumPy array of `value(0)`, `value(1)` and so on. An enumeration gives its numbers.
template <class Function>
auto tabulated(std::size_t size, Function value) {
    using Value = std::decay_t<std::invoke_result_t<Function, std::size_t>>;
    using Element = std::conditional_t<std::is_enum_v<Value>, std::uint8_t, Value>;
    auto values = std::make_unique_for_overwrite<Element[]>(size);
    Element* data = values.get();
    for (std::size_t i = 0; i < size; ++i) data[i] = static_cast<Element>(value(i));
    return array_in(std::move(values), data, {size});
}

/// The same, of one value from each item.
template <class Items, class Pick>
auto column(const Items& items, Pick pick) {
    return tabulated(items.size(), [&](std::size_t i) { return std::invoke(pick, items[i]); });
}

/// Calls `work(should_stop)` with the interpreter's lock released. Any thread may ask `should_stop`. It says true once
/// a signal's handler has raised an exception, as Ctrl-C's does, and that exception is thrown when the work returns.
template <class Work>
auto interruptibly(Work work) {
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds between_looks(50);  // Taking the lock may mean a wait of 5.

    std::atomic<bool> raised = false;
    const std::function<bool()> should_stop = [&raised, caller = std::this_thread::get_id(),
                                               next_look = Clock::now() + between_looks]() mutable {
        if (!raised && std::this_thread::get_id() == caller && Clock::now() >= next_look) {
            const nb::gil_scoped_acquire locked;
            raised = PyErr_CheckSignals() != 0;
            next_look = Clock::now() + between_looks;
        }
        return raised.load();
    };
    auto result = [&] {
        const nb::gil_scoped_release unlocked;
        return work(should_stop);
    }();
    if (raised) throw nb::python_error();
    return result;
}

/// Flies to the end, or until told to stop, and shows `watch` each tick.
template <class Watch>
void fly_watched(Flight& flight, const std::function<bool()>& should_stop, Watch watch) {
    constexpr int ticks_between_asking = 1024;
    while (!flight.over() && (flight.result().ticks % ticks_between_asking != 0 || !should_stop()))
        watch(flight.advance());
}

}  // namespace dockit::python
