add_executable(calibrate EXCLUDE_FROM_ALL)
gridsmith_sources(calibrate ${CMAKE_CURRENT_SOURCE_DIR}/fit.cpp ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
target_link_libraries(calibrate PRIVATE gridsmith)
set_target_properties(calibrate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
