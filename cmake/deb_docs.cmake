# cpack runs this before it packs the .deb. It adds what Debian asks for: a manual page, made from the command's own
# help, and a changelog in Debian's form.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)
set(man ${usr}/share/man/man1)
set(doc ${usr}/share/doc/dockit)

function(write_gzipped path text)
  file(WRITE ${path} "${text}")
  execute_process(COMMAND gzip -9n ${path} COMMAND_ERROR_IS_FATAL ANY)
  file(CHMOD ${path}.gz PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
endfunction()

# add_help(TITLE [SUBCOMMAND]) sets `help`, and adds it to `page` as a section.
function(add_help title)
  execute_process(COMMAND ${usr}/bin/dockit ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\\" "\\e" text "${help}")
  string(REPLACE "-" "\\-" text "${text}")
  string(REPLACE "\n" "\n\\&" text "${text}")
  set(page "${page}.SH ${title}\n.nf\n${text}\n.fi\n" PARENT_SCOPE)
  set(help "${help}" PARENT_SCOPE)
endfunction()

file(READ ${CPACK_DOCKIT_CHANGELOG} changes)
string(REGEX MATCH "\n## ${CPACK_PACKAGE_VERSION} \\(([0-9-]+)\\)" heading "${changes}")
set(day ${CMAKE_MATCH_1})
execute_process(COMMAND date --utc --rfc-email --date=${day} OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
write_gzipped(${doc}/NEWS.md "${changes}")
write_gzipped(${doc}/changelog "dockit (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * NEWS.md.gz says what has changed.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}")

set(page ".TH DOCKIT 1 ${day}\n.SH NAME\ndockit, dockit-window \\- ${CPACK_PACKAGE_DESCRIPTION_SUMMARY}\n")
add_help(DESCRIPTION)
string(REGEX MATCHALL "\n  [a-z]+  " subcommands "${help}")
foreach(subcommand IN LISTS subcommands)
  string(STRIP ${subcommand} subcommand)
  add_help("dockit ${subcommand}" ${subcommand})
endforeach()
write_gzipped(${man}/dockit.1 "${page}")
file(CREATE_LINK dockit.1.gz ${man}/dockit-window.1.gz SYMBOLIC)
