if(GRIDSMITH_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # Tracing every comparison too would make the tests, which share these objects, far slower.
  target_compile_options(gridsmith_objects PRIVATE
    -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth)
  add_executable(reader_fuzzer)
  gridsmith_sources(reader_fuzzer ${CMAKE_CURRENT_SOURCE_DIR}/reader_fuzzer.cpp)
  target_link_libraries(reader_fuzzer PRIVATE gridsmith::core)
  target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
endif()
