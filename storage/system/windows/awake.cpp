#include "storage/system/awake.h"

#include "storage/system/windows/handles.h"

namespace ludus::inline storage {

StayAwake::StayAwake() {
  wchar_t why[] = L"A lesson is being served";
  REASON_CONTEXT reason{POWER_REQUEST_CONTEXT_VERSION, POWER_REQUEST_CONTEXT_SIMPLE_STRING};
  reason.Reason.SimpleReasonString = why;
  Descriptor request = own(PowerCreateRequest(&reason));
  // Many laptops sleep as soon as their screen goes dark.
  if (PowerSetRequest(handle_of(request), PowerRequestSystemRequired) &&
      PowerSetRequest(handle_of(request), PowerRequestDisplayRequired))
    request_ = std::move(request);
}

StayAwake::~StayAwake() = default;

bool StayAwake::has_failed() const { return !request_; }

}  // namespace ludus::inline storage
