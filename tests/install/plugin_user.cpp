#include <iostream>
#include <string>

std::string describe_a_puzzle();

int main() { std::cout << describe_a_puzzle() << "\n"; }
