# What `cmake --install` writes. The install component `library` is the package for find_package(dockit), and `command`
# is the programs, which are also the .deb.

include(CMakePackageConfigHelpers)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/dockit)

# Each part has its own file of targets, so that a project needs only the dependencies of the parts that it uses.
function(dockit_install_part part)
  install(TARGETS ${ARGN} EXPORT dockit-${part} COMPONENT library)
  install(EXPORT dockit-${part} NAMESPACE dockit:: DESTINATION ${package_dir} COMPONENT library)
endfunction()

function(dockit_install_completions shell folder name)
  set(script ${PROJECT_BINARY_DIR}/completions.${shell})
  add_custom_command(OUTPUT ${script} COMMAND dockit_cli completions ${shell} > ${script} DEPENDS dockit_cli)
  add_custom_target(dockit_${shell}_completions ALL DEPENDS ${script})
  install(FILES ${script} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder} RENAME ${name} COMPONENT command)
endfunction()

dockit_install_part(core dockit_ace dockit_classic dockit_lanes)
dockit_install_part(dockit dockit_dockit dockit_ace_elite dockit_fleet dockit_flight dockit_scenario dockit_survey)
if(DOCKIT_FORMAT)
  dockit_install_part(format dockit_format dockit_story)
endif()
if(DOCKIT_C)
  dockit_install_part(c dockit_c)
endif()
install(DIRECTORY include/dockit TYPE INCLUDE COMPONENT library)

set(dockit_packages "")
if(DOCKIT_SIMD)
  string(APPEND dockit_packages " hwy")
endif()
if(DOCKIT_THREADS)
  string(APPEND dockit_packages " TBB")
endif()
configure_file(cmake/dockitConfig.cmake.in package/dockitConfig.cmake @ONLY)
write_basic_package_version_file(package/dockitConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_dir} COMPONENT library)

if(DOCKIT_APPS AND PROJECT_IS_TOP_LEVEL)
  dockit_install_completions(bash bash-completion/completions dockit)
  dockit_install_completions(zsh zsh/vendor-completions _dockit)
  dockit_install_completions(fish fish/vendor_completions.d dockit.fish)
  install(FILES LICENSE TYPE DOC RENAME copyright COMPONENT command)

  set(CPACK_GENERATOR DEB)
  set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} dockit command /)
  set(CPACK_PACKAGE_CONTACT "The dockit authors <nobody@dockit.invalid>" CACHE STRING "Who maintains the .deb")
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "exact docking computer of the game Elite, and a better autopilot")
  set(CPACK_PACKAGE_DESCRIPTION "dockit flies the last leg of a trip in the 1984 game Elite, exact to the bit.
It tells the story of one flight, surveys millions, draws them, and has a
cockpit in which to fly by hand or watch either autopilot.")
  set(CPACK_DOCKIT_CHANGELOG ${PROJECT_SOURCE_DIR}/CHANGELOG.md)
  set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/deb_docs.cmake)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION misc)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
