/// \file
/// oneTBB's threads, in the builds that have them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>

#ifdef DOCKIT_THREADS
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>
#endif

namespace dockit {

/// How many threads there are for SurveyOptions::threads.
inline int threads_for(int wanted) {
    if (wanted < 0) throw std::invalid_argument("threads must not be negative");
#ifdef DOCKIT_THREADS
    using Control = tbb::global_control;
    const auto cores = static_cast<int>(Control::active_value(Control::max_allowed_parallelism));
    return wanted == 0 ? cores : std::min(wanted, cores);
#else
    return 1;
#endif
}

/// Calls `work` with each index under `count`, in any order.
template <class Work>
void share_out(std::size_t count, [[maybe_unused]] int threads, const Work& work) {
#ifdef DOCKIT_THREADS
    tbb::task_arena(threads).execute(
        [&] { tbb::parallel_for(std::size_t{0}, count, work, tbb::simple_partitioner()); });
#else
    for (std::size_t i = 0; i < count; ++i) work(i);
#endif
}

}  // namespace dockit
