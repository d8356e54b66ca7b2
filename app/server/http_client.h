#pragma once

#include "app/server/http.h"

namespace ludus::server {

// Sends one request to a port of this computer. Throws an Error if no whole answer comes in time.
Response ask_loopback(int port, Request request);

}  // namespace ludus::server
