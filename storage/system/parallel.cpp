#include "storage/system/parallel.h"

#include <algorithm>
#include <boost/asio/packaged_task.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <cstdlib>
#include <deque>
#include <future>
#include <thread>

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "storage/system/progress.h"

namespace ludus::inline storage {
namespace {

constexpr int most_threads = 256;
constexpr std::size_t most_waiting_a_thread = 16;

std::size_t thread_count() {
  const char* setting = std::getenv("LUDUS_THREADS");
  if (setting == nullptr || *setting == '\0')
    return std::max(1U, std::thread::hardware_concurrency());
  const int wanted = parse_int(setting).value_or(0);
  if (wanted < 1 || wanted > most_threads) {
    fail("LUDUS_THREADS is '{}'. Give a whole number from 1 to {}, or unset it to use every core.",
         setting, most_threads);
  }
  return wanted;
}

void share_out(std::size_t count, std::size_t most_ahead_a_thread,
               const std::function<Conclusion(std::size_t)>& work) {
  const std::size_t threads = std::min(thread_count(), count);
  if (threads == 0) return;
  // Someone who asks for one thread means one core, so work must not overlap a conclusion.
  const std::size_t most_ahead = threads == 1 ? 1 : threads * most_ahead_a_thread;
  // After a failure, its destructor waits for the work that has begun, and drops the rest.
  boost::asio::thread_pool pool(threads);
  std::deque<std::future<Conclusion>> waiting;
  for (std::size_t done = 0; done < count; ++done) {
    while (waiting.size() < std::min(most_ahead, count - done)) {
      std::packaged_task<Conclusion()> task(
          [&work, index = done + waiting.size()] { return work(index); });
      waiting.push_back(boost::asio::post(pool, std::move(task)));
    }
    if (const Conclusion conclusion = waiting.front().get()) conclusion();
    waiting.pop_front();
    report_progress(done + 1, count);
  }
}

}  // namespace

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) {
  share_out(count, count, [&](std::size_t index) {
    work(index);
    return Conclusion();
  });
}

void parallel_in_order(std::size_t count, const std::function<Conclusion(std::size_t)>& work) {
  share_out(count, most_waiting_a_thread, work);
}

}  // namespace ludus::inline storage
