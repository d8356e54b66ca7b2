// What the sanitizers must be told about Qt, which is not built with them.

#ifdef __SANITIZE_ADDRESS__

// Fontconfig keeps what it has matched, and Qt 6.4 loses 16 bytes for each area that scrolls.
extern "C" const char* __lsan_default_suppressions() {
  return "leak:libfontconfig.so\nleak:QScroller::grabGesture\n";
}

#endif

// Qt's own locks are hidden from the thread sanitizer, which would take all that passes through its
// queues for a race. This stands in front of the calls that hand work over, and tells it of them.
// The symbols are those of Qt 6.4.

#ifdef __SANITIZE_THREAD__

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

#include <QThread>
#include <QThreadPool>

namespace {

template <class Function>
Function* in_qt(const char* symbol) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

// The sender and the receiver both hold a queued call, and whichever lets go last destroys it.
class QueuedCall : public QtPrivate::QSlotObjectBase {
 public:
  explicit QueuedCall(QSlotObjectBase* slot) : QSlotObjectBase(&act), slot_(slot) {
    __tsan_release(this);
  }

 private:
  static void act(int action, QSlotObjectBase* base, QObject* receiver, void** arguments, bool*) {
    __tsan_acquire(base);
    auto* self = static_cast<QueuedCall*>(base);
    if (action == Call) {
      self->slot_->call(receiver, arguments);
      __tsan_release(base);
    } else if (action == Destroy) {
      self->slot_->destroyIfLastRef();
      delete self;
    }
  }

  QSlotObjectBase* slot_;
};

}  // namespace

extern "C" const char* __tsan_default_options() { return "ignore_noninstrumented_modules=1"; }

bool QMetaObject::invokeMethodImpl(QObject* receiver, QtPrivate::QSlotObjectBase* slot,
                                   Qt::ConnectionType type, void* result) {
  return in_qt<decltype(invokeMethodImpl)>(
      "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14"
      "ConnectionTypeEPv")(receiver, new QueuedCall(slot), type, result);
}

void QThreadPool::start(std::function<void()> work, int priority) {
  class Job : public QRunnable {
   public:
    Job(QThreadPool* pool, std::function<void()> work) : pool_(pool), work_(std::move(work)) {}
    ~Job() override {
      work_ = nullptr;
      __tsan_release(pool_);
    }
    void run() override {
      __tsan_acquire(this);
      __tsan_acquire(pool_);
      work_();
    }

   private:
    QThreadPool* pool_;
    std::function<void()> work_;
  };
  auto* job = new Job(this, std::move(work));
  __tsan_release(job);
  start(job, priority);
}

bool QThreadPool::waitForDone(int milliseconds) {
  const bool is_done =
      in_qt<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, milliseconds);
  __tsan_acquire(this);
  return is_done;
}

void QThread::quit() {
  // It captures nothing, since the capture would itself be handed over unseen.
  connect(this, &QThread::finished, [] { __tsan_release(QThread::currentThread()); });
  in_qt<void(QThread*)>("_ZN7QThread4quitEv")(this);
}

bool QThread::wait(QDeadlineTimer deadline) {
  const bool is_done =
      in_qt<bool(QThread*, QDeadlineTimer)>("_ZN7QThread4waitE14QDeadlineTimer")(this, deadline);
  __tsan_acquire(this);
  return is_done;
}

#endif
