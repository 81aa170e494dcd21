#pragma once

#include <stdexcept>

namespace gridsmith {

/// Bad input, a bad request or a failed write. The message is meant for the user.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A search ran out of work before it had an answer. It says nothing about the puzzle.
class BudgetSpent : public Error {
 public:
  using Error::Error;
};

/// A recipe was understood, but its book would be wrong or cannot be printed.
class Refusal : public Error {
 public:
  using Error::Error;
};

/// The caller's stop token or time limit ended the work. Nothing is at fault, so it is no Error.
class Cancelled : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace gridsmith
