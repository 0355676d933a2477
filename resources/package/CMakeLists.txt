# What an installation has beside the programs, and the two packages: a .deb of all, and a tarball of the runner.
install(FILES kernelscope-runner.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_PACKAGE_CONTACT "Kernelscope maintainers <maintainers@kernelscope.invalid>"
    CACHE STRING "The maintainer that the .deb names")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "explorer for runs in which language models write GPU kernels")
set(CPACK_STRIP_FILES ON)

if(KERNELSCOPE_RUNNER_ONLY)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_FILE_NAME kernelscope-runner-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
    include(CPack)
    return()
endif()

set(id org.kernelscope.Kernelscope)
set(manual ${CMAKE_INSTALL_DATADIR}/doc/kernelscope)
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${id}.xml)
install(FILES ../icons/kernelscope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES copyright ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})
install(DIRECTORY ../sample DESTINATION ${CMAKE_INSTALL_DATADIR}/kernelscope
    FILES_MATCHING PATTERN *.jsonl PATTERN __pycache__ EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/compress_manuals.cmake)
set(CPACK_PACKAGE_DESCRIPTION "Kernelscope shows where the episodes of a run stopped and how fast they got,
steps through a kernel's diffs, compares runs and benchmark logs, and re-runs
a kernel on your GPU to learn whether its speedup is real.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins, fonts and programs are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap, fonts-dejavu-core, libqt6sql6-sqlite, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-wqy-microhei | fonts-noto-cjk, qt6-translations-l10n")
# Most users bring PyTorch in an environment of their own.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, ninja-build, openssh-client, python3-torch, rsync")
include(CPack)
