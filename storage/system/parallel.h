#pragma once

// Work on every core, or on as many threads as LUDUS_THREADS says. The calling thread
// reports progress. Of several failures, the one with the lowest index is passed on.

#include <cstddef>
#include <functional>

namespace ludus::inline storage {

// Calls `work` for 0 to count - 1, in no set order.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work);

// What is left to do once the slow part of a piece of work is over.
using Conclusion = std::function<void()>;

// The same, and calls the conclusions on the calling thread, in the order of their indices. Only a
// few wait at once, so they may hold much memory.
void parallel_in_order(std::size_t count, const std::function<Conclusion(std::size_t)>& work);

}  // namespace ludus::inline storage
