# The D3D examples and the tests that run on Windows, each a CTest test. The overlay needs -DIMGUI=FOLDER.
if(NOT WIN32)
    message(FATAL_ERROR "The D3D examples need Windows, or a toolchain file for mingw.")
endif()
set(IMGUI "$ENV{IMGUI}" CACHE PATH "A folder of Dear ImGui 1.86 or later, for the overlay")

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 11)

function(add_program name)
    cmake_parse_arguments(PARSE_ARGV 1 program "" "" "SOURCES;ARGUMENTS")
    add_executable(${name} ${program_SOURCES})
    target_link_libraries(${name} PRIVATE gputime::gputime pmc::pmc d3d11 d3dcompiler)
    target_include_directories(${name} PRIVATE "${root}/tests")
    if(MSVC)
        target_compile_options(${name} PRIVATE /W4)
    else()
        target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion)
        target_link_options(${name} PRIVATE -static)
    endif()
    add_test(NAME ${name} COMMAND ${name} ${program_ARGUMENTS})
endfunction()

# A budget that a software device meets too.
set(gputime_budget_arguments 10000)

file(GLOB examples CONFIGURE_DEPENDS "${root}/examples/gputime_*.c")
foreach(source ${examples})
    get_filename_component(name "${source}" NAME_WE)
    add_program(${name} SOURCES "${source}" ARGUMENTS ${${name}_arguments})
endforeach()

add_program(test_d3d SOURCES "${root}/tests/gputime/d3d.c")

# The implementations as C, and their user as C++, where Microsoft's compiler has the scope macros.
set(dropin "${root}/tests/dropin")
set_source_files_properties("${dropin}/use.c" PROPERTIES LANGUAGE CXX)
add_program(test_dropin SOURCES "${dropin}/use.c" "${dropin}/library.c" "${dropin}/rig.c")

if(IMGUI)
    file(GLOB imgui_sources "${IMGUI}/imgui*.cpp")
    add_library(imgui STATIC ${imgui_sources}
        "${IMGUI}/backends/imgui_impl_dx11.cpp" "${IMGUI}/backends/imgui_impl_win32.cpp")
    target_include_directories(imgui SYSTEM PUBLIC "${IMGUI}" "${IMGUI}/backends")
    target_link_libraries(imgui PUBLIC d3dcompiler dwmapi gdi32 imm32)
    add_program(gputime_overlay SOURCES "${root}/examples/gputime_overlay.cpp" ARGUMENTS 30)
    target_link_libraries(gputime_overlay PRIVATE imgui)
endif()
