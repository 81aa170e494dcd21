add_executable(time_each EXCLUDE_FROM_ALL)
gridsmith_sources(time_each ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
target_link_libraries(time_each PRIVATE gridsmith)
set_target_properties(time_each PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
