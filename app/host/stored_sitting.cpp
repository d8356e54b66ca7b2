#include "app/host/stored_sitting.h"

namespace ludus::inline host {

StoredSitting::StoredSitting(SharedStudy& shared, const Party& party, const Device& device)
    : live_(std::make_shared<LiveSitting>(shared, party, device)), device_(device) {}

StoredSitting::StoredSitting(const StoredSitting& partner, Seats seats, const Device& device)
    : live_(partner.live_), device_(device) {
  live_->assign(seats, device_);
}

void StoredSitting::take(const Input& input) {
  live_->change(device_, [&](Conductor& conductor, Seats seats) { conductor.take(input, seats); });
}

void StoredSitting::change(const std::function<void(Conductor&)>& action) {
  live_->change(device_, [&](Conductor& conductor, Seats) { action(conductor); });
}

}  // namespace ludus::inline host
