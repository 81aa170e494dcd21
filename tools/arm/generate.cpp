// Stands in for `gridsmith generate KIND --size N --level L --count N --seed N`, as JSON Lines.
// `--minimal` may come last.

#include "gridsmith/generate.h"

#include <iostream>
#include <map>
#include <string>

int main(int count, char** arguments) try {
  std::map<std::string, std::string> values;
  for (int i = 1; i + 1 < count; i += 2) values[arguments[i]] = arguments[i + 1];
  const gridsmith::GenerateOptions options = {
      .kind = values.at("generate"),
      .size = std::stoi(values.at("--size")),
      .level = gridsmith::parse_level(values.at("--level")),
      .count = std::stoi(values.at("--count")),
      .seed = std::stoi(values.at("--seed")),
      .minimal = arguments[count - 1] == std::string("--minimal")};
  for (const gridsmith::Puzzle& puzzle : gridsmith::generate(options))
    std::cout << puzzle.json() << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
