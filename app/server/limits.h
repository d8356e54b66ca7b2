#pragma once

// docs/server.md and docs/hosting.md state these.

#include <chrono>
#include <cstddef>

namespace ludus::server {

constexpr int usual_port = 8086;

constexpr std::size_t most_header_bytes = 8 * 1024;
constexpr std::size_t most_body_bytes = 128 * 1024;
// For the largest table that can be imported, in base64.
constexpr std::size_t most_staff_body_bytes = 140'000'000;
constexpr std::size_t most_hosted_body_bytes = 40'000'000;
constexpr std::chrono::seconds longest_upload{600};
constexpr std::chrono::seconds longest_staff_answer{30};
constexpr int most_jobs_of_an_account = 32;
constexpr int most_connections = 4000;
constexpr std::chrono::seconds longest_idle{60};
constexpr std::chrono::seconds longest_request{15};
constexpr std::chrono::seconds longest_watch{10};
constexpr std::chrono::hours longest_absence{3};
// A device that is silent for longer is shown as cut off, and not counted as waiting or voting.
constexpr std::chrono::seconds longest_quiet{25};
// After these, a pupil who is waiting for a partner is offered other ways on.
constexpr std::chrono::seconds longest_partner_quiet{15};
constexpr std::chrono::seconds longest_partner_turn{120};
constexpr std::size_t most_watches = 8;   // of one device, whose tab may have been duplicated
constexpr int most_waiting_to_join = 60;  // in one class

struct Rate {
  double per_second;
  double burst;
};

// A whole school may be behind one address.
constexpr Rate address_rate{3000, 6000};
constexpr Rate device_rate{50, 200};
constexpr Rate pupil_sign_in_rate{1, 20};

}  // namespace ludus::server
