/// \file
/// The rate of the program named by --peer.
#pragma once

namespace dockit::bench {

/// In millions of ticks a second, or 0 if there is no peer.
double peer_rate();

}  // namespace dockit::bench
