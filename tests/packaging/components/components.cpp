#include <dockit/format.hpp>
#include <dockit/story.hpp>
#include <iostream>

int main() { std::cout << dockit::story(dockit::read_scenario(R"({"place": {"distance": 3000}})")); }
