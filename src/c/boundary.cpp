#include "c/boundary.hpp"

#include <new>

#include "dockit/utf8.hpp"

namespace dockit::c {
namespace {

/// A message that is too long is cut between characters.
dockit_status report(dockit_status status, std::string_view message, dockit_error* error) {
    if (error == nullptr) return status;
    std::size_t size = std::min(message.size(), sizeof error->message - 1);
    while (size > 0 && size < message.size() && utf8::continues_character(message[size])) --size;
    error->message[message.copy(error->message, size)] = '\0';
    return status;
}

}  // namespace

dockit_status report_exception(dockit_error* error) noexcept {
    try {
        throw;
    } catch (const Failure& failure) {
        return report(failure.status(), failure.what(), error);
    } catch (const std::invalid_argument& refusal) {
        return report(DOCKIT_BAD_INPUT, refusal.what(), error);
    } catch (const std::bad_alloc&) {
        return report(DOCKIT_OUT_OF_MEMORY, "out of memory", error);
    } catch (const std::exception& fault) {
        return report(DOCKIT_INTERNAL_ERROR, fault.what(), error);
    }
}

void refuse_null(const char* parameter) { throw Failure(DOCKIT_NULL_POINTER, std::string(parameter) + " is null"); }

}  // namespace dockit::c
