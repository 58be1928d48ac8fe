/* Each package prints its idea of the structs as these assertions, and a compiler checks them against the headers. */
#include <dockit/ace.h>
#include <dockit/dockit.h>

#define SIZE(type, size) _Static_assert(sizeof(type) == (size), #type);
#define FIELD(type, field, offset, size) \
    _Static_assert(offsetof(type, field) == (offset) && sizeof(((type*)0)->field) == (size), #type "." #field);
