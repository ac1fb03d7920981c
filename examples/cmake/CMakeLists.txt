# The package: the interface targets gputime::gputime and pmc::pmc, for find_package, pkg-config, FetchContent
# (with SOURCE_SUBDIR examples/cmake) or add_subdirectory. In this folder:
#
#   cmake -B ../build/package && cmake --install ../build/package --prefix PREFIX
#   cmake --workflow --preset tarball    packs the same files into ../build/package/gputime-pmc-VERSION.tar.gz
#   cmake --workflow --preset d3d        on Windows, builds the D3D examples and tests, and runs them
cmake_minimum_required(VERSION 3.14...3.25)

get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}/../.." ABSOLUTE)

function(gputime_pmc_read_version library result)
    file(STRINGS "${root}/${library}.h" lines REGEX "^#define [A-Z]+_VERSION_(MAJOR|MINOR|PATCH) ")
    string(REGEX MATCHALL "[0-9]+" numbers "${lines}")
    list(JOIN numbers "." version)
    set(${result} ${version} PARENT_SCOPE)
endfunction()

gputime_pmc_read_version(gputime version)
project(gputime-pmc VERSION ${version} LANGUAGES NONE)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(GPUTIME_PMC_INSTALL "Install gputime.h and pmc.h" ${top_level})
option(GPUTIME_PMC_D3D "Build the D3D examples and tests" OFF)

foreach(library gputime pmc)
    add_library(${library} INTERFACE)
    add_library(${library}::${library} ALIAS ${library})
    target_include_directories(${library} INTERFACE "$<BUILD_INTERFACE:${root}>" "$<INSTALL_INTERFACE:include>")
endforeach()

if(GPUTIME_PMC_INSTALL)
    include(install.cmake)
endif()

if(GPUTIME_PMC_D3D)
    enable_language(C CXX)
    enable_testing()
    include(d3d.cmake)
endif()
