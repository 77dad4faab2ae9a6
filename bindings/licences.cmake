# Copies the notices of these installed Debian packages into `folder`.
function(gridwend_copy_licences folder)
  foreach(package ${ARGN})
    set(notice /usr/share/doc/${package}/copyright)
    if(NOT EXISTS ${notice})
      message(WARNING "gridwend: there is no ${notice}; whoever passes this build on must add the "
                      "licence of that library")
      continue()
    endif()
    configure_file(${notice} ${folder}/${package}.txt COPYONLY)
    # A notice only names the common licences. No library here is taken under the GPL.
    file(READ ${notice} text)
    string(REGEX MATCHALL "/usr/share/common-licenses/(Apache-2.0|CC0-1.0)" named "${text}")
    file(COPY ${named} DESTINATION ${folder})
  endforeach()
endfunction()
