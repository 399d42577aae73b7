#pragma once

#include <stdexcept>

namespace phonocore {

// A fault in the caller's input. The message is one line, fit to show to a user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace phonocore
