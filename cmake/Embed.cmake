# Compiles files below resources/ into a target, where core/base/resources.h finds them by relative path.
function(logodds_embed target)
  set(root ${PROJECT_SOURCE_DIR}/resources)
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${root} ${patterns})
  set(rows "")
  set(index 0)
  foreach(name IN LISTS files)
    set(label logodds_resource_${index})
    string(APPEND blobs "asm(R\"(.pushsection .rodata\n${label}: .incbin \"${root}/${name}\"\n"
           "${label}_end: .popsection)\");\n"
           "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${label}[], ${label}_end[];\n")
    string(APPEND rows "    {\"${name}\", {${label}, ${label}_end}},\n")
    # The checksum makes the source, and with it the compiler cache's key, change with the file.
    file(MD5 ${root}/${name} checksum)
    string(APPEND blobs "static_assert(sizeof \"${checksum}\" > 0);\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/${name})
    math(EXPR index "${index} + 1")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_resources.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT "#include \"core/base/resources.h\"
${blobs}
const std::map<std::string_view, std::string_view>& logodds::resources() {
  static const std::map<std::string_view, std::string_view> all{
${rows}  };
  return all;
}
")
  target_sources(${target} PRIVATE ${source})
endfunction()
