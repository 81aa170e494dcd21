// Calls on each library that Gridsmith links with, so that one left out of its package shows.

#include <fstream>
#include <iostream>

#include <gridsmith/gridsmith.h>

int main() try {
  gridsmith::Corpus corpus("outside.db");
  corpus.generate({.kind = "futoshiki", .size = 4, .level = gridsmith::Level::kEasy, .count = 3});
  std::ofstream("outside.toml") << "title = 'Outside'\n"
                                   "worksheet = true\n"
                                   "[[section]]\n"
                                   "kind = 'futoshiki'\n"
                                   "size = 4\n"
                                   "count = 2\n";
  const gridsmith::Book book = gridsmith::make_book("outside.toml", "outside.pdf");
  std::cout << corpus.count() << " stored, " << book.puzzles << " printed\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return 1;
}
