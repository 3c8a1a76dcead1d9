cmake_minimum_required(VERSION 3.21)
project(released LANGUAGES CXX)

find_package(hitlab 0.1 REQUIRED)
add_executable(released program.cpp)
target_link_libraries(released PRIVATE hitlab::hitlab)
