# Nothing that is installed depends on the architecture or names the prefix, so the tree can be moved anywhere.
include(CMakePackageConfigHelpers)

function(gputime_pmc_install library description)
    set(made "${PROJECT_BINARY_DIR}/${library}")
    gputime_pmc_read_version(${library} version)
    write_basic_package_version_file("${made}ConfigVersion.cmake"
        VERSION ${version} COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
    configure_file(library.pc.in "${made}.pc" @ONLY)

    install(FILES "${root}/${library}.h" DESTINATION include)
    install(TARGETS ${library} EXPORT ${library})
    install(EXPORT ${library} NAMESPACE ${library}:: FILE ${library}Config.cmake
        DESTINATION share/cmake/${library})
    install(FILES "${made}ConfigVersion.cmake" DESTINATION share/cmake/${library})
    install(FILES "${made}.pc" DESTINATION share/pkgconfig)
endfunction()

gputime_pmc_install(gputime "GPU milliseconds for named zones in Direct3D 11")
gputime_pmc_install(pmc "CPU event counts, IPC and stall shares through perf_event_open")
install(FILES "${root}/LICENSE" DESTINATION share/doc/${PROJECT_NAME})

if(top_level)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_FILE_NAME ${PROJECT_NAME}-${PROJECT_VERSION})
    include(CPack)
endif()
