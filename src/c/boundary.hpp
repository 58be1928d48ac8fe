/// \file
/// The edge of the C interface, where pointers are checked and exceptions become statuses.
#pragma once

#include <stdexcept>
#include <string>

#include "dockit/dockit.h"
#include "dockit/rules.hpp"

namespace dockit::c {

/// A failure that has a status of its own.
class Failure : public std::runtime_error {
public:
    Failure(dockit_status status, const std::string& message) : std::runtime_error(message), status_(status) {}
    [[nodiscard]] dockit_status status() const { return status_; }

private:
    dockit_status status_;
};

/// Describes the exception that is being handled.
dockit_status report_exception(dockit_error* error) noexcept;

template <class Work>
dockit_status guarded(dockit_error* error, Work work) noexcept {
    try {
        work();
        return DOCKIT_OK;
    } catch (...) {
        return report_exception(error);
    }
}

[[noreturn]] void refuse_null(const char* parameter);

template <class T>
T& given(T* pointer, const char* parameter) {
    if (pointer == nullptr) refuse_null(parameter);
    return *pointer;
}

// To its callers, a pointer to Rules is a pointer to the incomplete dockit_rules.
inline const dockit_rules* handle_of(const Rules& rules) { return reinterpret_cast<const dockit_rules*>(&rules); }
inline const Rules& rules_of(const dockit_rules* rules) {
    return given(reinterpret_cast<const Rules*>(rules), "rules");
}

}  // namespace dockit::c
