# One directory for each module under test.
file(GLOB modules CONFIGURE_DEPENDS */CMakeLists.txt)
if(VOLTEX_SANITIZE STREQUAL thread) # these modules and their tests start no thread
    list(FILTER modules EXCLUDE REGEX "/(control|dsp|effects|engine|protocol|spatial)/CMakeLists.txt$")
endif()
foreach(module IN LISTS modules)
    get_filename_component(directory ${module} DIRECTORY)
    add_subdirectory(${directory})
endforeach()
