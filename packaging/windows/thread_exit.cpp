// MinGW frees a thread's `thread_local` objects before it destroys them (GCC bug 83562). This takes
// the place of the function that notes their destructors. A thread's keys are cleared in the order
// that they were made, and ours is made before the one that holds the objects.

#include <pthread.h>

#include <memory>

namespace {

struct Destructor {
  void (*destroy)(void*);
  void* object;
  Destructor* earlier;
};

pthread_key_t latest_destructor;

void destroy_all(void* latest) {
  while (latest != nullptr) {
    const std::unique_ptr<Destructor> one(static_cast<Destructor*>(latest));
    one->destroy(one->object);
    latest = one->earlier;
  }
}

[[gnu::constructor(101)]] void make_key() { pthread_key_create(&latest_destructor, destroy_all); }

}  // namespace

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker chooses this name.
extern "C" int __wrap___cxa_thread_atexit(void (*destroy)(void*), void* object, void*) {
  auto* earlier = static_cast<Destructor*>(pthread_getspecific(latest_destructor));
  return pthread_setspecific(latest_destructor, new Destructor{destroy, object, earlier});
}
