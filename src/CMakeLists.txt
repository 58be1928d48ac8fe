# Each folder comes after those that it uses.
foreach(folder lanes classic autopilot scenario ace_elite flight fleet survey)
  add_subdirectory(${folder})
endforeach()

# dockit::dockit is all of those.
add_library(dockit_dockit INTERFACE)
add_library(dockit::dockit ALIAS dockit_dockit)
set_target_properties(dockit_dockit PROPERTIES EXPORT_NAME dockit)
target_link_libraries(dockit_dockit INTERFACE dockit::survey)

if(DOCKIT_C)
  add_subdirectory(format)
  add_subdirectory(c)
endif()
if(DOCKIT_FORMAT)
  add_subdirectory(text)
endif()

if(DOCKIT_PICTURES)
  foreach(folder canvas scene plots cockpit)
    add_subdirectory(${folder})
  endforeach()
endif()
